import type { FieldDeed, FieldFact, FieldFrame, FieldMatch, Party } from "../../net/protocol";
import { Check } from "../../ui/fields";
import { counted } from "../../ui/format";
import { usePreference } from "../../ui/use-preference";
import type { Scene } from "./turns";
import type { Playback } from "./use-playback";
import { enemyOf, partyOf } from "./words";

const routine: FieldDeed[] = ["volley", "rapid_fire", "shells", "burst", "stands"];

const tells = ({ deed, lost }: FieldFact) => lost || !routine.includes(deed);

/** What happened in these turns. The dice, and the fire that missed, are for whoever wants the working. */
export function Happenings({ frames }: { frames: Scene[] }) {
  const [working, setWorking] = usePreference("battle working");
  const eventful = frames
    .map(({ turn, facts }) => ({ turn, facts: working ? facts : facts.filter(tells) }))
    .filter(({ facts }) => facts.length > 0);
  return (
    <div class="happenings">
      <Check label="Show the working" value={Boolean(working)} onChange={(on) => setWorking(on ? "yes" : undefined)} />
      {eventful.map(({ turn, facts }) => (
        <div key={turn}>
          {frames.length > 1 && <h4>Turn {turn}</h4>}
          <ul>
            {facts.map((fact, index) => (
              <li key={index} class={partyOf(fact.body)}>
                {fact.text}
                {working && fact.working && <small>{fact.working}</small>}
              </li>
            ))}
          </ul>
        </div>
      ))}
      {eventful.length === 0 && <p class="quiet">Nothing to report.</p>}
    </div>
  );
}

type RoundProps = { frames: FieldFrame[]; before?: FieldFrame; match: FieldMatch; ours: Party; onWatch(): void };

export function LastRound({ frames, before, match, ours, onWatch }: RoundProps) {
  const after = frames.at(-1);
  if (!after || after.turn === 0) return null;
  const loss = (party: Party) => counted(after[`${party}_lost`] - (before?.[`${party}_lost`] ?? 0), "figure");
  return (
    <details class="last-round">
      <summary>
        Last round the {match[ours].name} lost {loss(ours)}, and the {match[enemyOf(ours)].name} {loss(enemyOf(ours))}
      </summary>
      <button type="button" onClick={onWatch}>
        Watch it again
      </button>
      <Happenings frames={frames} />
    </details>
  );
}

export function Controls({
  playback: { at, last, playing, go },
  turn,
  skip,
}: {
  playback: Playback;
  turn: number;
  skip: string;
}) {
  const step = (by: number, label: string, arrow: string) => (
    <button type="button" aria-label={label} aria-disabled={at + by < 0 || at + by > last} onClick={() => go(at + by)}>
      {arrow}
    </button>
  );
  return (
    <>
      <div class="row" data-repeats>
        {step(-1, "The turn before", "←")}
        <button type="button" class="pause" onClick={() => go(playing || at < last ? at : 0, !playing)}>
          {playing ? "Pause" : at < last ? "Play" : "Replay"}
        </button>
        {step(1, "The turn after", "→")}
      </div>
      <div class="row scrubber">
        <input
          type="range"
          aria-label="Turn"
          aria-valuetext={`Turn ${turn}`}
          max={last}
          value={at}
          onInput={(event) => go(event.currentTarget.valueAsNumber)}
        />
        {(playing || at < last) && (
          <button type="button" class="link" onClick={() => go(last)}>
            {skip}
          </button>
        )}
      </div>
    </>
  );
}

/** Each army's strength, as a bar that its losses eat away. */
export function Tote({ match, ours, lost }: { match: FieldMatch; ours: Party; lost(party: Party): number }) {
  return (
    <dl class="tote">
      {[ours, enemyOf(ours)].map((party) => {
        const mustered = match[party].troops.reduce((sum, { figures }) => sum + figures, 0);
        return (
          <div key={party} class={party}>
            <dt>{match[party].name}</dt>
            <dd>
              {mustered - lost(party)}
              <span class="visually-hidden"> of {mustered} figures still in the fight</span>
              <meter max={mustered} value={mustered - lost(party)} aria-hidden="true" />
            </dd>
          </div>
        );
      })}
    </dl>
  );
}
