import type { ViewCompanion, ViewTableOffer } from "../../net/protocol";
import { useLoad } from "../../ui/use-load";
import { useCompanion } from "./context";

/** An offer with the game as it then stood. A form is drawn from this, so that the other phone cannot move it. */
export type Offer = ViewTableOffer & { madeIn: ViewCompanion };

export const actorOf = ({ madeIn, suggestion }: Offer) =>
  madeIn.pieces.find(({ piece }) => "piece" in suggestion && piece.id === suggestion.piece)?.piece;

export type Choose = (offer: Offer) => void;

/** What can be entered now for a piece, or for the game. */
export function useOffers(piece?: number) {
  const { connection, game } = useCompanion();
  return useLoad<Offer[]>(async () => {
    const { offers } = await connection.ask({ kind: "table_offers", battle: game.battle, piece });
    return offers.map((offer) => ({ ...offer, madeIn: game }));
  }, [game, piece]);
}

export const OfferButtons = ({ offers, choose, bold }: { offers: Offer[]; choose: Choose; bold?: boolean }) => (
  <div class="offers">
    {offers.map((offer) => (
      <button key={offer.label} type="button" class={bold ? "primary" : undefined} onClick={() => choose(offer)}>
        {offer.label}
      </button>
    ))}
  </div>
);
