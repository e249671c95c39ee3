import { type Game, useGame } from "../../game/game";
import type { ViewEntry, ViewTopic } from "../../net/protocol";
import { inWords, listed } from "../../ui/format";
import { Lines } from "../../ui/layout";
import { lazy } from "../../ui/lazy";
import { useWords } from "../../ui/words";
import { Lobbies, MotionHead } from "../house/motion";
import { isRoutine } from "../log/news";

const BattlePicture = lazy(() => import("../field/picture").then((part) => part.BattlePicture));

const columns: [heading: string, topics: ViewTopic[]][] = [
  ["The close of the campaign", ["ending"]],
  ["From the seat of war", ["battle", "success"]],
  ["Latest telegrams", ["card"]],
  ["Foreign and colonial", ["politics"]],
  ["Secret service", ["spy"]],
  ["Naval and military", ["march"]],
  ["The money market", ["accounts"]],
  ["Notices", ["club", "minute"]],
];

function headlineOf({ view, scenario, names }: Game, news: ViewEntry[]) {
  const battle = view.battles.find(({ result }) => result);
  const risen = view.politics.filter(({ rising }) => rising);
  const fresh = risen.find(({ rising }) => rising?.began === view.calendar.month);
  if (view.outcome) return view.outcome.winners.length > 0 ? "The campaign is over" : "The government falls";
  const peace = news.find(({ facts }) => facts?.what === "outbreak_ended" && facts.party)?.facts;
  if (peace?.area) {
    const outcome = peace.party === "native" ? "have won their independence" : "submit";
    return `${names.area(peace.area)}: the ${names.sideOf(peace.area)} ${outcome}`;
  }
  if (battle?.result) {
    const verdicts = { imperial: "Victory", native: "Reverse", draw: "Drawn battle" };
    return `${verdicts[battle.result.victor]} at ${names.town(battle.engagement.box)}`;
  }
  if (fresh) return `The ${names.sideOf(fresh.area)} take up arms`;
  const card = scenario.cards.find(({ id }) => id === view.calendar.card);
  if (card) return card.title;
  return risen.length > 0
    ? `${listed(risen.map(({ area }) => names.area(area)))} still in arms`
    : "The Empire at peace";
}

function Item({ entry: { text, seat, author, details = [], facts } }: { entry: ViewEntry }) {
  const starts = facts?.paragraphs ?? [];
  return (
    <>
      <p class="words">
        {seat && author && `${author}: `}
        {text}
      </p>
      {facts?.replay && facts.battle !== undefined && <BattlePicture battle={facts.battle} />}
      {starts.map((start, index) => (
        <p key={start}>{details.slice(start, starts[index + 1]).join(" ")}</p>
      ))}
    </>
  );
}

function Column({ heading, entries, secret }: { heading: string; entries: ViewEntry[]; secret?: boolean }) {
  if (entries.length === 0) return null;
  return (
    <section class={secret ? "confidential" : undefined}>
      <h3>{heading}</h3>
      {entries.map((entry, index) => (
        <Item key={index} entry={entry} />
      ))}
    </section>
  );
}

/** The month in the game's context as a newspaper. Until the campaign is `over`, its secrets are kept off the printer. */
export function Paper({ entries, number, over }: { entries: ViewEntry[]; number: number; over: boolean }) {
  const words = useWords();
  const game = useGame();
  const { view, names } = game;
  const news = entries.filter((entry) => !entry.secret && !isRoutine(entry));
  const divided = view.motions.filter(({ result }) => result);
  const appointments = news.filter(({ kind, facts }) => kind === "house" && facts?.motion === undefined);
  const restless = view.politics.filter(({ level }) => level > 0);
  return (
    <article class="gazette" aria-label={`The Gazette, ${view.calendar.month_name}`}>
      <header>
        <p class="title">The Imperial Gazette</p>
        <p class="folio">
          <span>No. {number}</span> <span>{view.calendar.month_name}</span> <span>Published by authority</span>
        </p>
        <h2>{headlineOf(game, news)}</h2>
      </header>
      <div class="news">
        {columns.map(([heading, topics]) => (
          <Column key={heading} heading={heading} entries={news.filter(({ kind }) => topics.includes(kind))} />
        ))}
        <Column heading="Court and appointments" entries={appointments} />
        {divided.length > 0 && (
          <section>
            <h3>Divisions of the {words.house}</h3>
            {divided.map((motion) => (
              <div key={motion.id} class="item">
                <MotionHead motion={motion} />
                <Lobbies motion={motion} />
              </div>
            ))}
          </section>
        )}
        <section>
          <h3>The state of the Empire</h3>
          <Lines lines={restless.map(({ area, status }) => `${names.area(area)}: ${inWords(status)}.`)} />
          <p>
            {restless.length === 0
              ? "All is quiet."
              : restless.length < view.politics.length && "Elsewhere all is quiet."}{" "}
            {view.accounts.budget > 0 && `The Treasury holds ${words.money(view.accounts.cash)}.`}
          </p>
        </section>
        <Column
          heading={over ? "Now it can be told" : "Your secret papers (not printed)"}
          entries={entries.filter(({ secret }) => secret)}
          secret={!over}
        />
      </div>
    </article>
  );
}
