import { useGame } from "../../game/game";
import { href } from "../../ui/route";
import { useLoad } from "../../ui/use-load";
import { Chart } from "./chart";
import { focusOf, heightOf } from "./turns";
import { battleOf } from "./words";

/** A finished battle at its height, with the tracks by which the bodies came there. */
export function BattlePicture({ battle }: { battle: number }) {
  const { id, connection } = useGame();
  const { value } = useLoad(() => connection.ask({ kind: "battle_replay", battle }), [battle]);
  const past = heightOf(value?.frames ?? []);
  const frame = past.at(-1);
  if (!value || !frame) return null;
  const { title, layout, match } = value;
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
        <span class="native">{match.native.name}</span>.{" "}
        <a class="no-print" href={href({ campaign: id, page: "field", battle: `${battle}` })}>
          Watch the replay
        </a>
      </figcaption>
    </figure>
  );
}
