import { useGame } from "../../game/game";
import { When } from "./time";

export function WindowDeadline() {
  const { clock, outcome } = useGame().view;
  if (outcome) return null;
  if (clock.paused_at !== undefined) {
    return (
      <p class="deadline">
        <strong>The clock is stopped.</strong> You can still play, but no deadline falls until it is restarted.
      </p>
    );
  }
  if (clock.deadline === undefined) return null;
  return (
    <p class="deadline">
      {clock.stretched && "The sitting runs on for its open divisions, and takes no new motions. "}
      Deadline: <When at={clock.deadline} />
    </p>
  );
}

/** When a division or a petition closes. A stopped clock leaves the time unknown. */
export function Closes({ at }: { at?: number }) {
  const { clock } = useGame().view;
  if (at === undefined || clock.paused_at !== undefined) return null;
  return (
    <small>
      Vote by <When at={at} />
    </small>
  );
}

export function DivisionDeadline({ motion }: { motion: number }) {
  return <Closes at={useGame().view.clock.divisions.find((division) => division.motion === motion)?.at} />;
}
