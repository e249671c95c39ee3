import { useLayoutEffect, useRef } from "preact/hooks";

/** Selects the first text in the element that gets this ref, so that typing replaces a new thing's stand-in name. */
export function useNaming<Holder extends HTMLElement>(isNew: boolean | undefined) {
  const holder = useRef<Holder>(null);
  useLayoutEffect(() => {
    const name = isNew
      ? holder.current?.querySelector<HTMLInputElement>("input[type=text]:not([inputmode])")
      : undefined;
    name?.focus();
    name?.select();
  }, []);
  return holder;
}
