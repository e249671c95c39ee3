import { useEffect, useRef } from "preact/hooks";

/** Brings the element that is given this ref into view, once, when it is wanted. */
export function useScrollIntoView<Shown extends HTMLElement>(wanted: boolean, block: ScrollLogicalPosition = "start") {
  const element = useRef<Shown>(null);
  useEffect(() => {
    if (wanted) element.current?.scrollIntoView({ block });
  }, [wanted, block]);
  return element;
}
