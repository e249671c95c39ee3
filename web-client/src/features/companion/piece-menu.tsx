import type { TableEntry } from "../../net/protocol";
import { Refused } from "../../ui/form";
import { BottomSheet } from "./bottom-sheet";
import { useCompanion } from "./context";
import { type Choose, OfferButtons, useOffers } from "./offers";
import { PieceState } from "./roster";

const everyday: TableEntry["kind"][] = ["move", "sail", "fire", "clear_jam", "fight", "corner"];

export function PieceMenu({ piece, choose, close }: { piece: number; choose: Choose; close(): void }) {
  const card = useCompanion().game.pieces.find((each) => each.piece.id === piece);
  const { value: offers, refusal } = useOffers(piece);
  return (
    <BottomSheet title={card?.piece.name ?? "No longer on the table"} close={close}>
      <div class="sheet-body">
        {card && <PieceState card={card} />}
        <Refused message={refusal} />
        {!offers && !refusal && <p class="quiet">Asking what it can do…</p>}
        {offers && (
          <>
            <OfferButtons offers={offers.filter(({ kind }) => !everyday.includes(kind))} choose={choose} />
            <OfferButtons bold offers={offers.filter(({ kind }) => everyday.includes(kind))} choose={choose} />
          </>
        )}
      </div>
    </BottomSheet>
  );
}
