import type { Party, ViewPieceCard } from "../../net/protocol";
import { counted } from "../../ui/format";
import { Panel, Tag } from "../../ui/layout";
import { parties, useCompanion } from "./context";

type Props = { party: Party; inStands: boolean; pick(piece: number): void };

export function Roster({ party, inStands, pick }: Props) {
  const cards = useCompanion().game.pieces.filter(({ piece }) => piece.party === party);
  if (cards.length === 0) return null;
  return (
    <Panel title={`${parties[party]} roster`}>
      <ul class="roster">
        {cards.map((card) => (
          <li key={card.piece.id}>
            <button type="button" class={card.out_of_action ? "spent" : undefined} onClick={() => pick(card.piece.id)}>
              <strong>{card.piece.name}</strong>
              <PieceState card={card} inStands={inStands} />
            </button>
          </li>
        ))}
      </ul>
    </Panel>
  );
}

export const PieceState = ({ card, inStands }: { card: ViewPieceCard; inStands?: boolean }) => (
  <span class="piece-state">
    <span class="strength">
      {card.strength}
      {inStands && card.stands !== undefined && `, ${counted(card.stands, "stand")}`}
    </span>
    {card.ammunition !== undefined && <Ammunition left={card.piece.ammunition} full={card.ammunition} />}
    {card.out_of_action && <Tag tone="urgent">out of action</Tag>}
    {card.marks.map((mark) => (
      <Tag key={mark}>{mark}</Tag>
    ))}
  </span>
);

const mostBoxes = 24;

const Ammunition = ({ left, full }: { left: number; full: number }) => (
  <span class={left === 0 ? "ammunition problem" : "ammunition"}>
    {full <= mostBoxes && (
      <span class="boxes" aria-hidden="true">
        {Array.from({ length: full }, (_, box) => (
          <i key={box} class={box < left ? "full" : undefined} />
        ))}
      </span>
    )}
    {left} of {counted(full, "round")}
  </span>
);
