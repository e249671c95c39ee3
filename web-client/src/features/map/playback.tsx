import { useMemo, useState } from "preact/hooks";
import { monthsSoFar, useGame, useQuery } from "../../game/game";
import { useHideSecrets, withoutSecrets } from "../../game/hide-secrets";
import { namesIn } from "../../game/names";
import type { Position, View } from "../../net/protocol";
import { Lines, Loading } from "../../ui/layout";
import { Chart } from "./chart";
import { movesBetween, type Stations, stationsAtTheStart, stationsIn } from "./moves";
import { sceneOf } from "./scene";

/** Last month, from the viewer's own views of its end and of the end of the month before. */
export function Playback({ onClose }: { onClose(): void }) {
  const game = useGame();
  const { hidden } = useHideSecrets();
  const closed = monthsSoFar(game).slice(0, game.view.outcome ? undefined : -1);
  const [earlier, last] = [closed.at(-2), closed.at(-1)];
  const before = useQuery(earlier ? { kind: "past_month", month: earlier } : undefined, []);
  const after = useQuery(last ? { kind: "past_month", month: last } : undefined, []);
  const view = useMemo(
    () => after.value && (hidden ? withoutSecrets(after.value.view) : after.value.view),
    [after.value, hidden],
  );
  const stations = useMemo(
    () => (earlier ? before.value && stationsIn(before.value.view) : stationsAtTheStart(game.scenario)),
    [earlier, before.value, game.scenario],
  );
  if (!view || !stations || !after.current || !before.current)
    return <Loading what="last month" refusal={before.refusal ?? after.refusal} />;
  return <Moves key={last} {...{ view, stations, onClose }} />;
}

function Moves({ view, stations, onClose }: { view: View; stations: Stations; onClose(): void }) {
  const { scenario } = useGame();
  const names = namesIn(scenario, view);
  const moves = useMemo(() => movesBetween(stations, view, scenario, names), [stations, view]);
  const [playing, setPlaying] = useState(!matchMedia("(prefers-reduced-motion: reduce)").matches);
  const moving = playing && moves.length > 0;
  const scene = useMemo(() => {
    const whole = sceneOf({ scenario, view });
    const arrives = ({ kind, box, sailingTo }: (typeof whole.marks)[number]) =>
      kind === "battle" ||
      moves.some(({ mark }) => mark.kind === kind && mark.box === box && mark.sailingTo === sailingTo);
    const marks = whole.marks.filter((mark) => !(moving && arrives(mark)));
    return { ...whole, marks: marks.map((mark) => ({ ...mark, cameFrom: undefined, boundFor: [] })) };
  }, [view, moves, moving]);
  const battles = view.battles.map(({ engagement }) => engagement.box);
  const touched = new Set([...battles, ...moves.flatMap(({ from, to }) => [from.box, to.box, to.voyage?.to])]);
  const place = (position: Position) => (position.voyage ? "at sea" : names.town(position.box));
  const lines = [
    ...moves.map(
      ({ what, from, to, isNew }) => `${what}: ${isNew ? "formed, and now at" : `${place(from)} →`} ${place(to)}`,
    ),
    ...battles.map((box) => `A battle at ${names.town(box)}`),
  ];
  return (
    <div class="map-view overlaid playback">
      <Chart
        scene={scene}
        focus={scenario.map.boxes.filter(({ id }) => touched.size === 0 || touched.has(id))}
        plan={{ moves, onMoved: moving ? () => setPlaying(false) : undefined }}
      />
      <section class="panel map-sidebar" aria-label="Last month’s moves">
        <h3>The moves of {view.calendar.month_name}</h3>
        <div class="row">
          <button type="button" onClick={onClose}>
            Back to now
          </button>
          {moves.length > 0 && (
            <button type="button" aria-disabled={moving} onClick={() => setPlaying(true)}>
              Play again
            </button>
          )}
        </div>
        {lines.length > 0 ? <Lines lines={lines} /> : <p class="quiet">Nothing was seen to move.</p>}
      </section>
    </div>
  );
}
