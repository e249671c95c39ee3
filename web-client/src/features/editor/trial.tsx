import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { type LobbyTrialTotals, Refusal, type Scenario } from "../../net/protocol";
import { scenarios } from "../../net/scenarios";
import { Refused } from "../../ui/form";
import { counted } from "../../ui/format";
import { Facts, Panel } from "../../ui/layout";
import { NumberField } from "../../ui/number-field";
import { useAttempt } from "../../ui/use-attempt";
import { useEditor } from "./context";

const campaigns = 100;
const mostMonths = 120;

async function waitIfBusy(failure: unknown) {
  if (!(failure instanceof Refusal && failure.code === "rate_limited")) throw failure;
  await new Promise((resolve) => setTimeout(resolve, 1000));
  return [];
}

type Counted = Exclude<keyof LobbyTrialTotals, "winners">;

function Results({ turns, scenario }: { turns: LobbyTrialTotals[]; scenario: Scenario }) {
  const sum = (of: (turn: LobbyTrialTotals) => number | undefined) =>
    turns.reduce((total, turn) => total + (of(turn) ?? 0), 0);
  const total = (count: Counted) => sum((turn) => turn[count]);
  const aYear = (count: Counted) => ((total(count) * 12) / Math.max(1, total("months"))).toFixed(1);
  const share = (part: number, whole = total("campaigns")) => `${Math.round((100 * part) / whole)}%`;
  const decided = total("imperial_wins") + total("native_wins");
  return (
    <>
      <Facts
        facts={[
          ["Battles a year", aYear("battles")],
          ["Wars a year", aYear("wars")],
          [
            "The Empire wins",
            decided
              ? `${share(total("imperial_wins"), decided)} of ${counted(decided, "decided war")}`
              : "No war was decided",
          ],
          ["Bankruptcy", `${share(total("bankruptcies"))} of campaigns`],
          ["Empire lost", `${share(total("empires_lost"))} of campaigns`],
        ]}
      />
      <h3>Who wins or shares the win</h3>
      <ul class="shares">
        {scenario.posts.map(({ id, title }) => {
          const wins = sum(({ winners }) => winners[id]);
          return (
            <li key={id}>
              <span>{title}</span>
              <meter aria-label={title} value={wins} max={total("campaigns")} />
              <span>{share(wins)}</span>
            </li>
          );
        })}
      </ul>
    </>
  );
}

/** The server plays a few campaigns for each request, so the trial stops as soon as this stops asking. */
export function Trial() {
  const { scenario, faults } = useEditor();
  const [months, setMonths] = useState(Math.min(mostMonths, scenario.about?.months ?? 12));
  const [trial, setTrial] = useState<{ of: Scenario; turns: LobbyTrialTotals[] }>();
  const attempt = useAttempt();
  const wanted = useRef(false);
  const stop = () => {
    wanted.current = false;
  };
  useLayoutEffect(() => stop, [scenario]);
  const playedIn = (turns: LobbyTrialTotals[]) => turns.reduce((sum, turn) => sum + turn.campaigns, 0);
  async function play() {
    wanted.current = true;
    let turns: LobbyTrialTotals[] = [];
    setTrial({ of: scenario, turns });
    while (wanted.current && playedIn(turns) < campaigns) {
      const turn = scenarios.playTrial(scenario, { months, first: playedIn(turns) + 1, last: campaigns });
      turns = turns.concat(await turn.catch(waitIfBusy));
      setTrial({ of: scenario, turns });
    }
  }
  const turns = trial?.of === scenario ? trial.turns : undefined;
  return (
    <Panel title="Try it">
      <p>Bots play {campaigns} campaigns, with one bot to each post.</p>
      <div class="toolbar">
        <NumberField label="Months in each" min={1} max={mostMonths} value={months} onChange={setMonths} />
        <button
          type="button"
          class="primary"
          disabled={attempt.busy || faults.length > 0}
          onClick={() => attempt.run(play)}
        >
          Let the bots play
        </button>
        {attempt.busy && (
          <button type="button" onClick={stop}>
            Stop
          </button>
        )}
      </div>
      {faults.length > 0 && <p class="problem">Mend the faults first.</p>}
      <Refused message={attempt.refusal} />
      {turns && (
        <label class="field">
          {playedIn(turns)} of {campaigns} played
          <progress value={playedIn(turns)} max={campaigns} />
        </label>
      )}
      {turns && turns.length > 0 && <Results turns={turns} scenario={scenario} />}
    </Panel>
  );
}
