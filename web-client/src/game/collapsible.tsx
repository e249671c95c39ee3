import type { ComponentChildren } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { Command } from "../net/protocol";
import { useScrollIntoView } from "../ui/use-scroll-into-view";
import { keyOf } from "./action";
import { useDraft } from "./game";

type Props = {
  action: { label: string; suggestion: Command };
  openAtFirst?: boolean;
  /** A link has led here, so it opens and comes into view. */
  wanted?: boolean;
  children: ComponentChildren;
};

/** Keeps a long form out of the way, and its queries unasked, until it is asked for. */
export function Collapsible({ action, openAtFirst = false, wanted = false, children }: Props) {
  const [open, setOpen] = useDraft(`open ${keyOf(action.suggestion)}`, openAtFirst);
  const handle = useScrollIntoView<HTMLButtonElement>(wanted);
  useLayoutEffect(() => {
    if (wanted) setOpen(true);
  }, [wanted]);
  return (
    <div class="collapsible">
      <button ref={handle} type="button" aria-expanded={open} onClick={() => setOpen(!open)}>
        {action.label}
      </button>
      {open && children}
    </div>
  );
}
