import type { Card } from "../../net/protocol";
import { Lines, Panel } from "../../ui/layout";
import { useEditor } from "./context";
import { partAt } from "./format";
import { ListItems } from "./part-field";

function Preview({ card }: { card: Card }) {
  const { wordsOf, faults } = useEditor();
  return (
    <section class="preview card-preview" aria-label="Preview">
      <h3>{card.title}</h3>
      {card.text && <blockquote class="words">{card.text}</blockquote>}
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
      beside={(card) => <Preview card={card as Card} />}
    />
  </Panel>
);
