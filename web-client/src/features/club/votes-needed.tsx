import { useGame } from "../../game/game";
import { counted } from "../../ui/format";
import { When } from "../clock/time";

/** What it takes to carry a club matter. */
export function VotesNeeded() {
  const { view, names } = useGame();
  const { roll, votes_needed, removals } = view.affairs;
  return (
    <div>
      <p>
        It needs <strong>{counted(votes_needed, "vote")}</strong> of {roll}, and two for each vote against. Only people
        vote, one vote each.
      </p>
      {Object.entries(removals).map(([seat, until]) => (
        <p key={seat} class="quiet">
          A member was removed from the seat of {names.seat(seat)}, which counts but cannot vote until{" "}
          <When at={until} />.
        </p>
      ))}
    </div>
  );
}
