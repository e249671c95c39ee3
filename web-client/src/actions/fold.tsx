import type { ComponentChildren } from "preact";
import { useDraft } from "../campaign/game";
import type { Command } from "../protocol";
import { keyOf } from "./action";

type Props = { action: { label: string; suggestion: Command }; children: ComponentChildren };

/** Keeps a long form out of the way, and its queries unasked, until it is wanted. */
export function Fold({ action, children }: Props) {
  const [open, setOpen] = useDraft(`open ${keyOf(action.suggestion)}`, false);
  return (
    <div class="fold">
      <button type="button" aria-expanded={open} onClick={() => setOpen(!open)}>
        {action.label}
      </button>
      {open && children}
    </div>
  );
}
