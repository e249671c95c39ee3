import { useLayoutEffect, useRef } from "preact/hooks";

/** Keeps a CSS property of the document at the height of the element that is given this ref. */
export function useHeightAs<Measured extends HTMLElement>(property: `--${string}`) {
  const ref = useRef<Measured>(null);
  useLayoutEffect(() => {
    const { style } = document.documentElement;
    const measure = () => style.setProperty(property, `${ref.current?.offsetHeight ?? 0}px`);
    const watcher = new ResizeObserver(measure);
    if (ref.current) watcher.observe(ref.current, { box: "border-box" });
    measure();
    return () => {
      watcher.disconnect();
      style.removeProperty(property);
    };
  }, [property]);
  return ref;
}
