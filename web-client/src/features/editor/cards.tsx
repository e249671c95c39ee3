import type { Card, Scenario } from "../../net/protocol";
import { monthName } from "../../ui/format";
import { Lines, Panel, Tag } from "../../ui/layout";
import { useEditor } from "./context";
import { partAt } from "./format";
import { ListItems } from "./part-field";

/** Whether the card's last month is past when the campaign's first cards fall. */
function isTooEarly({ on, when, until }: Card, { start, opening }: Scenario) {
  const [last, first] = [when.length > 0 ? until : on, opening?.month ?? start];
  return last !== undefined && (last < first || (last === first && opening?.rolled === true));
}

/** A year that is being typed may be no year at all. */
const inFull = (month: string) => (Number.isNaN(Date.parse(`${month}-15T00:00Z`)) ? month : monthName(month));

function timingOf({ on, when, until }: Card) {
  if (when.length === 0) return on && inFull(on);
  return `Waits${on ? ` from ${inFull(on)}` : ""}${until ? ` until ${inFull(until)}` : ""}`;
}

function Timing({ card }: { card: Card }) {
  const { scenario } = useEditor();
  return (
    <>
      <small>{timingOf(card)}</small> {isTooEarly(card, scenario) && <Tag tone="urgent">Never falls</Tag>}
    </>
  );
}

function Preview({ card }: { card: Card }) {
  const { wordsOf, faults, scenario } = useEditor();
  return (
    <section class="preview card-preview" aria-label="Preview">
      <h3>{card.title}</h3>
      {card.text && <blockquote class="words">{card.text}</blockquote>}
      {isTooEarly(card, scenario) && (
        <p class="refusal">It will never fall, because the campaign begins after its time. Give it a later month.</p>
      )}
      {faults.length > 0 ? (
        <p class="quiet">What it does is shown when the faults are mended.</p>
      ) : (
        <Lines lines={wordsOf(card.id) ?? []} />
      )}
    </section>
  );
}

export const Cards = () => (
  <Panel title="Cards">
    <ListItems
      part={partAt(useEditor().format, ["cards"])}
      path={["cards"]}
      note={(card) => <Timing card={card as Card} />}
      beside={(card) => <Preview card={card as Card} />}
    />
  </Panel>
);
