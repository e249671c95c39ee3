import { useMemo, useState } from "preact/hooks";
import { type Game, GameContext, useGame } from "../../game/game";
import { useHideSecrets, withoutSecrets } from "../../game/hide-secrets";
import { namesIn } from "../../game/names";
import type { View, ViewGazette } from "../../net/protocol";
import { lazy } from "../../ui/lazy";
import { MapView } from "../map/map-view";
import { TheatreChoice, useTheatre } from "../map/theatre-choice";
import { Photos } from "../photos/photos";
import { type Filler, Paper } from "./paper";
import { Situation } from "./situation";
import { WithdrawArticle } from "./writing";

const BattlePicture = lazy(() => import("../field/picture").then((part) => part.BattlePicture));

/** A member's own copy. `then` is that month as he knew it. */
export function Issue({ gazette, then }: { gazette: ViewGazette; then: View }) {
  const { scenario, name } = useGame();
  const { hidden } = useHideSecrets();
  const position = useMemo(() => ({ scenario, view: then }), [scenario, then]);
  const fill: Filler = (data) => {
    if ("secret" in data && hidden) return null;
    if ("campaign" in data) return name;
    if (data.map) return <Situation position={position} month={data.map} />;
    if (data.plan) return <BattlePicture key={data.plan} battle={Number(data.plan)} />;
    if (data.battle) return <Photos key={data.battle} battle={Number(data.battle)} />;
    if (!data.article) return undefined;
    const article = gazette.articles.find(({ id }) => `${id}` === data.article);
    return (
      <>
        <Photos key={data.article} article={Number(data.article)} />
        {article && <WithdrawArticle month={then.calendar.month} article={article} />}
      </>
    );
  };
  return (
    <div class="issue">
      <Paper html={gazette.html} fill={fill} />
      <KnownMap then={then} />
    </div>
  );
}

function KnownMap({ then }: { then: View }) {
  const now = useGame();
  const { hidden } = useHideSecrets();
  const [open, setOpen] = useState(false);
  const past = useMemo((): Game => {
    const view = hidden ? withoutSecrets(then) : then;
    return { ...now, view, names: namesIn(now.scenario, view), past: true };
  }, [now, then, hidden]);
  return (
    <section class="collapsible no-print" aria-label="The map of that month">
      <button type="button" aria-expanded={open} onClick={() => setOpen(!open)}>
        {now.view.outcome ? "The map, with every secret open" : "The map as you knew it"}
      </button>
      <GameContext.Provider value={past}>{open && <PastMap />}</GameContext.Provider>
    </section>
  );
}

function PastMap() {
  const theatre = useTheatre();
  return <MapView focus={theatre.focus} tools={<TheatreChoice {...theatre} />} />;
}
