import { useMemo } from "preact/hooks";
import { type Game, GameContext, monthsSoFar, useGame, useQuery } from "../../game/game";
import { isPublicEntry, useHideSecrets, withoutSecrets } from "../../game/hide-secrets";
import { namesIn } from "../../game/names";
import type { ViewPastMonth } from "../../net/protocol";
import { optionsOf, Select } from "../../ui/choices";
import { monthName } from "../../ui/format";
import { Loading } from "../../ui/layout";
import { href, useRoute } from "../../ui/route";
import { MapView } from "../map/map-view";
import { TheatreChoice, useTheatre } from "../map/theatre";
import { Paper } from "./paper";

export function GazettePage() {
  const game = useGame();
  const { id, view, entries } = game;
  const months = monthsSoFar(game);
  const { month: asked = "" } = useRoute();
  const latest = (view.outcome ? undefined : months.at(-2)) ?? view.calendar.month;
  const month = months.includes(asked) ? asked : latest;
  const unfinished = month === view.calendar.month && !view.outcome;
  const { value, refusal, current } = useQuery({ kind: "past_month", month }, [
    view.calendar.window_id,
    unfinished && entries.at(-1)?.number,
  ]);
  const goToMonth = (to: string) => location.assign(href({ campaign: id, page: "gazette", month: to }));
  const step = (by: number, label: string, arrow: string) => {
    const to = months[months.indexOf(month) + by];
    return (
      <button type="button" data-repeats aria-label={label} aria-disabled={!to} onClick={() => to && goToMonth(to)}>
        {arrow}
      </button>
    );
  };
  const named = (each: string) =>
    `${monthName(each)}${each === view.calendar.month && !view.outcome ? ", so far" : ""}`;
  return (
    <>
      <div class="toolbar stepping no-print">
        {step(-1, "The month before", "←")}
        <Select label="Month" options={optionsOf([...months].reverse(), named)} value={month} onChange={goToMonth} />
        {step(1, "The month after", "→")}
        <button type="button" disabled={!current} onClick={() => print()}>
          Print
        </button>
      </div>
      {!current && <Loading what="the Gazette" refusal={refusal} />}
      {value && <Issue past={value} number={months.indexOf(value.view.calendar.month) + 1} />}
    </>
  );
}

function Issue({ past, number }: { past: ViewPastMonth; number: number }) {
  const now = useGame();
  const { hidden } = useHideSecrets();
  const over = Boolean(now.view.outcome);
  const then = useMemo((): Game => {
    const view = hidden ? withoutSecrets(past.view) : past.view;
    return { ...now, view, names: namesIn(now.scenario, view), past: true };
  }, [now, past, hidden]);
  return (
    <GameContext.Provider value={then}>
      <div class="issue">
        <Paper entries={hidden ? past.entries.filter(isPublicEntry) : past.entries} number={number} over={over} />
        <section class="no-print" aria-label="The map of that month">
          <h2>{over ? "The map, with every secret open" : "The map as you knew it"}</h2>
          <PastMap />
        </section>
      </div>
    </GameContext.Provider>
  );
}

const PastMap = () => (
  <>
    <TheatreChoice />
    <MapView focus={useTheatre().focus} />
  </>
);
