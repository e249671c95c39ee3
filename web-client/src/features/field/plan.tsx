import type { ComponentChildren } from "preact";
import type { ViewBattleReplay } from "../../net/protocol";
import { Chart } from "./chart";
import { focusOf, heightOf } from "./turns";
import { battleOf } from "./words";

/** A finished battle at its height, with the tracks by which the bodies came there. `children` end its caption. */
export function FieldPlan({ replay, children }: { replay: ViewBattleReplay; children?: ComponentChildren }) {
  const { title, layout, match, frames } = replay;
  const past = heightOf(frames);
  const frame = past.at(-1);
  if (!frame) return null;
  return (
    <figure class="battle-picture">
      <Chart
        label={`Plan of the ${battleOf(title)}`}
        manner="picture"
        focus={focusOf(frame.markers)}
        {...{ layout, frame, past }}
      />
      <figcaption>
        {battleOf(title)}, turn {frame.turn}: <span class="imperial">{match.imperial.name}</span> and{" "}
        <span class="native">{match.native.name}</span>. {children}
      </figcaption>
    </figure>
  );
}
