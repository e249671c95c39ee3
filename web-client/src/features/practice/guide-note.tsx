import { useState } from "preact/hooks";
import { useGame } from "../../game/game";
import type { PageName } from "../../game/page-names";
import { href } from "../../ui/route";
import { useHeightAs } from "../../ui/use-height";
import { useStep } from "./steps";

export function GuideNote({ page, over, onStop }: { page: PageName; over: boolean; onStop(): void }) {
  const { id } = useGame();
  const step = useStep(over);
  // So that nothing is scrolled to a place beneath the note.
  const note = useHeightAs("--guide-height");
  // Folded for one step only, so that the next is never missed.
  const [foldedAt, setFoldedAt] = useState<string>();
  const folded = foldedAt === step.title;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: with large text it scrolls, which the keyboard must be able to make it do
    <aside ref={note} class="guide month-guide" aria-label="Guide" tabIndex={0}>
      <p aria-live="polite">
        <strong>{step.title}.</strong> {!folded && step.text}
      </p>
      <div class="row">
        {step.to && step.to.page !== page && !folded && (
          <a class="button primary" href={href({ campaign: id, page: step.to.page })}>
            {step.to.label}
          </a>
        )}
        {!over && (
          <button type="button" class="link" onClick={() => setFoldedAt(folded ? undefined : step.title)}>
            {folded ? "Unfold" : "Fold"}
          </button>
        )}
        {!folded && (
          <button type="button" class="link" onClick={onStop}>
            {over ? "Finish" : "Stop"}
          </button>
        )}
      </div>
    </aside>
  );
}
