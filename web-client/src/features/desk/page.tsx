import { useEffect } from "preact/hooks";
import { awaitedIn } from "../../game/action";
import { Actions, pageOf } from "../../game/actions";
import { useGame } from "../../game/game";
import { useHideSecrets } from "../../game/hide-secrets";
import { markAsRead } from "../../game/visit";
import { Panel } from "../../ui/layout";
import { lazy } from "../../ui/lazy";
import { href } from "../../ui/route";
import { seatToken } from "../../ui/seat-token";
import { RecentStories } from "../battles/despatches";
import { MyBattles } from "../battles/page";
import { PetitionFlag } from "../club/petition";
import { UmpiresPapers } from "../club/umpire";
import { LatestDivision } from "../house/latest-division";
import { MotionCard } from "../house/motion";
import { Unseen } from "../log/news";
import { PushOffer } from "../notices/offer";
import { Cards, Objectives } from "../politics/card";
import { GuideOffer } from "../practice/guide";
import { Nudge } from "../share/nudge";
import { MonthStrip } from "./month-strip";
import { Scores } from "./scores";
import { Standing } from "./standing";
import { type Role, TodoLinks, todosOf, useRoleTitles } from "./todo-list";
import { PostBriefing, WaysToScore } from "./ways-to-score";

const Standings = lazy(() => import("../history/standings").then((chunk) => chunk.Standings));
const PlayCard = lazy(() => import("../club/play-card").then((chunk) => chunk.PlayCard));

const Searches = lazy(() => import("../intelligence/searches").then((part) => part.Searches));
const SetUp = lazy(() => import("../set-up/page").then((part) => part.SetUp));

export function DeskPage() {
  const game = useGame();
  const { outcome, members, umpire } = game.view;
  const { hidden } = useHideSecrets();
  useEffect(() => {
    const mark = () => document.hidden || hidden || markAsRead(game);
    mark();
    document.addEventListener("visibilitychange", mark);
    return () => document.removeEventListener("visibilitychange", mark);
  }, [game, hidden]);
  if (game.view.set_up.draft) return <SetUp draft={game.view.set_up.draft} />;
  return (
    <div class="columns">
      <div>
        <MonthStrip>
          <Nudge />
        </MonthStrip>
        {outcome ? <Scores outcome={outcome} /> : <Waiting />}
        <MyBattles />
        {/* Below his business, which it would push under the menu bar. A practice has no organiser, and no hurry. */}
        {game.view.organiser && !seatToken.of(game.id) && <PushOffer />}
        <PostBriefing />
        <GuideOffer />
        <UmpiresPapers />
        {umpire && <PlayCard />}
        <RecentStories />
        <Cards />
        <Objectives />
      </div>
      <div>
        <WaysToScore />
        <Panel title="Since you last looked">
          <Unseen most={10} />
        </Panel>
        <Standing />
        {!outcome && members.some(({ points }) => points !== 0) && <Standings />}
      </div>
    </div>
  );
}

function Waiting() {
  const { view } = useGame();
  const awaited = awaitedIn(view).length > 0 || view.calendar.held_up_by.includes(view.me);
  const secretFirst = todosOf(view, "commander").length > 0 || view.set_up.musters.length > 0;
  return (
    <Panel title={awaited ? "Waiting on you" : "Nothing waits on you"}>
      {view.me === "umpire" && <Actions place="muster" />}
      {secretFirst && <AsCommander />}
      <AsMember />
      {!secretFirst && <AsCommander />}
      <Actions place="window" kind="call_time" />
    </Panel>
  );
}

/** Those that are done on another page. The rest have their forms on this one. */
function Elsewhere({ as: role }: { as: Role }) {
  const todos = todosOf(useGame().view, role);
  const shownHere = ["done", "cast_vote", "second_motion", "call_motion", "answer_petition"];
  return (
    <>
      <TodoLinks
        actions={todos.filter((each) => !["desk", "battles"].includes(pageOf(each)) && !shownHere.includes(each.kind))}
      />
      <TodoLinks actions={todos.filter(({ kind }) => kind === "battle_orders")} />
      {todos.some((each) => pageOf(each) === "battles" && each.kind !== "battle_orders") && (
        <p>A battle below needs your word.</p>
      )}
    </>
  );
}

function AsMember() {
  const { id, view } = useGame();
  const title = useRoleTitles().member;
  const sitting = view.calendar.window === "sitting";
  const toTakeUp = view.actions.flatMap(({ suggestion }) =>
    suggestion.kind === "second_motion" || suggestion.kind === "call_motion" ? suggestion.motion : [],
  );
  const motions = view.motions.filter(({ id, status }) => status === "open" || toTakeUp.includes(id));
  const moving = view.actions.find(({ kind }) => kind === "table_motion");
  const idle = todosOf(view, "member").length === 0 && motions.length === 0 && !view.affairs.petition;
  return (
    <section class="role member" aria-label={title}>
      <h3>{title}</h3>
      <PetitionFlag />
      <LatestDivision />
      {motions.map((motion) => (
        <MotionCard key={motion.id} motion={motion} brief />
      ))}
      <Elsewhere as="member" />
      {view.commands.map((command) => (
        <Searches key={command.area} command={command} />
      ))}
      {moving && (
        <a class="button page-link" href={href({ campaign: id, page: "house", write: moving.kind })}>
          {moving.label}
        </a>
      )}
      <Actions place="desk" />
      {sitting && <Actions place="window" kind="done" />}
      {idle && <p class="quiet">Nothing for now.</p>}
    </section>
  );
}

function AsCommander() {
  const { view } = useGame();
  const title = useRoleTitles().commander;
  const { hidden } = useHideSecrets();
  if (hidden || !view.members.find(({ seat }) => seat === view.me)?.sides.length) return null;
  const quiet = view.sides.length > 0 ? "Nothing for now." : "They are not in arms.";
  return (
    <section class="role commander" aria-label={title}>
      <h3>
        {title} <span class="tag secret">Secret</span>
      </h3>
      <Actions place="muster" />
      <Elsewhere as="commander" />
      {view.calendar.window !== "sitting" && <Actions place="window" kind="done" />}
      {todosOf(view, "commander").length === 0 && <p class="quiet">{quiet}</p>}
    </section>
  );
}
