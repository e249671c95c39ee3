import { useGame } from "../../game/game";
import { counted, dutyTerm, monthName, signed } from "../../ui/format";
import { Facts, Lines, Panel, Tag } from "../../ui/layout";
import { useWords } from "../../ui/words";

export function Card() {
  const words = useWords();
  const { view, scenario, names } = useGame();
  const card = scenario.cards.find(({ id }) => id === view.calendar.card);
  if (!card) return null;
  const modifiers = Object.entries(card.modifiers).map(([area, add]) => `${names.area(area)} ${signed(add)}`);
  return (
    <Panel title={card.title} tag={<Tag>This month’s card</Tag>}>
      <blockquote>{card.text}</blockquote>
      <Lines lines={view.calendar.card_effects} />
      <Facts
        facts={[
          ["Political rolls", modifiers.join(", ")],
          ["To pay", card.payment ? words.money(card.payment) : ""],
        ]}
      />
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
      ]}
    />
  );
}
