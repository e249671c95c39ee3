import { useEffect } from "preact/hooks";
import { useGame } from "../../game/game";
import { inWords } from "../../ui/format";
import { Panel } from "../../ui/layout";
import { href } from "../../ui/route";
import { useWords } from "../../ui/words";
import { Forces } from "../battles/forces";
import { MonthStrip } from "../desk/month-strip";
import { Scores } from "../desk/scores";
import { Chamber } from "../house/chamber";
import { Lobbies, MotionHead } from "../house/motion";
import { isLive } from "../house/voters";
import { Entries } from "../log/entries";
import { newsIn } from "../log/news";
import { Chart } from "../map/chart";
import { sceneOf } from "../map/scene";
import { theatreInPlay } from "../map/theatre-choice";
import { boxesOfTheatre } from "../map/theatres";
import { Tracks } from "../politics/tracks";

/** For a projector. Its socket is a spectator's, whoever opened it. */
export function ProjectorPage() {
  const words = useWords();
  const game = useGame();
  const { id, name, view, scenario, names } = game;
  const { month_name, window } = view.calendar;
  useEffect(() => {
    document.title = `Club night · ${name ?? "Despatch Box"}`;
  }, [name]);
  const live = view.motions.filter(isLive);
  return (
    <div class="projector">
      <header class="masthead">
        <h1>
          {month_name} · {inWords(window)}
        </h1>
        <span class="campaign-name">{name}</span>
        {view.accounts.budget > 0 && <span>Treasury {words.money(view.accounts.cash)}</span>}
        <a class="button" href={href({ campaign: id })}>
          Leave
        </a>
      </header>
      <main>
        <Chart projected scene={sceneOf(game)} focus={boxesOfTheatre(scenario, theatreInPlay(game))} />
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, which the keyboard must be able to make it do. */}
        <div class="projector-sidebar" tabIndex={0}>
          {view.outcome ? (
            <Scores outcome={view.outcome} />
          ) : (
            <Panel title="Now">
              <MonthStrip />
              {(live.length > 0 ? live : view.motions.slice(-1)).map((motion) => (
                <article key={motion.id} class="item" aria-label={`Motion ${motion.id}`}>
                  <MotionHead motion={motion} />
                  <Chamber motion={motion} />
                  <Lobbies motion={motion} />
                </article>
              ))}
            </Panel>
          )}
          {view.battles
            .filter(({ result }) => !result)
            .map(({ id: battle, engagement }) => (
              <Panel key={battle} title={`Battle of ${names.town(engagement.box)}`}>
                <Forces engagement={engagement} />
              </Panel>
            ))}
          {scenario.areas.map((area) => {
            const rising = view.politics.find((each) => each.area === area.id)?.rising;
            return (
              rising && (
                <Panel key={area.id} title={area.name}>
                  <Tracks area={area} rising={rising} />
                </Panel>
              )
            );
          })}
          <Panel title="Latest news">
            <Entries entries={newsIn(game).slice(-5).reverse()} />
          </Panel>
        </div>
      </main>
    </div>
  );
}
