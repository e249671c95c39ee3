import { useEffect, useRef } from "preact/hooks";
import { guardLastTap } from "./tap-guard";

/** Brings the element that is given this ref into view, once, when it is wanted. */
export function useScrollIntoView<Shown extends HTMLElement>(wanted: boolean, block: ScrollLogicalPosition = "start") {
  const element = useRef<Shown>(null);
  useEffect(() => {
    if (!wanted) return;
    const before = scrollY;
    element.current?.scrollIntoView({ block });
    if (scrollY !== before) guardLastTap();
  }, [wanted, block]);
  return element;
}
