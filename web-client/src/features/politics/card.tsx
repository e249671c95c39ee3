import { useGame } from "../../game/game";
import type { ViewCardInView } from "../../net/protocol";
import { counted, dutyTerm, monthName, signed } from "../../ui/format";
import { Facts, Lines, Panel, Tag } from "../../ui/layout";
import { useWords } from "../../ui/words";

export function Cards() {
  const { fallen } = useGame().view.cards;
  return (
    <>
      {fallen.map((each) => (
        <Card key={each.card} fallen={each} />
      ))}
    </>
  );
}

function Card({ fallen }: { fallen: ViewCardInView }) {
  const words = useWords();
  const { scenario, names } = useGame();
  const card = scenario.cards.find(({ id }) => id === fallen.card);
  if (!card) return null;
  const modifiers = Object.entries(card.modifiers).map(([area, add]) => `${names.area(area)} ${signed(add)}`);
  return (
    <Panel title={card.title} tag={<Tag>{fallen.source === "umpire" ? "The umpire’s card" : "This month’s card"}</Tag>}>
      <blockquote>{card.text}</blockquote>
      <Lines lines={fallen.effects} />
      <Facts
        facts={[
          ["Political rolls", modifiers.join(", ")],
          ["To pay", card.payment ? words.money(card.payment) : ""],
        ]}
      />
    </Panel>
  );
}

export function Objectives() {
  const { view, names } = useGame();
  if (view.cards.objectives.length === 0 || view.outcome) return null;
  return (
    <Panel title="Objectives">
      {view.cards.objectives.map(({ card, area, party, due, at_deadline, points, otherwise, wording }) => (
        <div key={`${card} ${area}`}>
          <h3>{names.card(card)}</h3>
          <p>
            {names.party(party, area)} score {counted(points, "point")} if, {at_deadline ? "at" : "by"} the end of{" "}
            {monthName(due)}, {wording}. {otherwise > 0 && `If not, their opponents score ${otherwise}.`}
          </p>
        </div>
      ))}
    </Panel>
  );
}

/** What cards have asked of the House that it has not yet done. */
export function Demands() {
  const words = useWords();
  const { view, names } = useGame();
  const { call, siege } = view.empire;
  return (
    <Facts
      facts={[
        ["To be sent", call && `${counted(call.units, "unit")} to ${names.box(call.duty.box)} ${dutyTerm(call.duty)}`],
        [
          "To be taken",
          siege &&
            `${names.box(siege.port)} by the end of ${monthName(siege.due)}, or ${words.money(siege.forfeit)} is forfeit`,
        ],
        ["Its garrison", siege?.garrison && names.strength(siege.garrison)],
        ["The umpire’s next card", view.cards.chosen && names.card(view.cards.chosen)],
      ]}
    />
  );
}
