import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";
import { useGame } from "../../game/game";
import { useWords } from "../../ui/words";
import { CounterFace, type Face, Fort, Siege, Town } from "./counters";
import type { Point } from "./geometry";
import { Railway } from "./ground";
import { colourOf, initialsOf } from "./marks";
import { Arrow } from "./overlay";
import { Hills, Sand } from "./relief";
import { moods } from "./scene";

const counters: [string, Face][] = [
  ["Mostly mounted", { kind: "imperial", arm: "horse", colour: 0, text: "1" }],
  ["A stack of five units", { kind: "imperial", arm: "foot", colour: 0, text: "5", under: [1, 2] }],
  ["Boats", { kind: "imperial", arm: "boat", colour: 6, text: "1" }],
  ["The fleet", { kind: "fleet", text: "Fleet" }],
  ["My secret force, in figures", { kind: "own", text: "80" }],
  ["Natives known to be here", { kind: "native", text: "" }],
  ["Natives last seen here", { kind: "sighting", text: "Mar 75" }],
  ["Searched and found empty", { kind: "empty", text: "Mar 75" }],
  ["A battle this month", { kind: "battle", text: "" }],
];

const strokes = {
  stream: "River",
  border: "Border",
  road: "Adjoining boxes",
  waterway: "Way for boats",
  lane: "Sea lane",
};
const middle: Point = [24, 18];
const across = "M2 18h44";
const patch = "M2 5h44v26H2z";

const Sign = ({ meaning, children }: { meaning: string; children: ComponentChildren }) => (
  <li>
    <svg class="atlas" width="48" height="36" aria-hidden="true">
      {children}
    </svg>
    {meaning}
  </li>
);

export function TintKey() {
  const words = useWords();
  return (
    <ul class="legend tints">
      {Object.entries(moods).map(([mood, meaning]) => (
        <Sign key={mood} meaning={words.reword(meaning)}>
          <g class={`distant ${mood}`}>
            <path class="land" d={patch} />
            <path class="tint" d={patch} />
          </g>
        </Sign>
      ))}
    </ul>
  );
}

export function Legend() {
  const { nationalities } = useGame().scenario;
  const sand = useId();
  const nations = nationalities.map(({ name }, index): [string, Face] => [
    `Two ${name} units`,
    { kind: "imperial", arm: "foot", colour: colourOf(index), text: `${initialsOf(name)} 2` },
  ]);
  const hills = [12, 24, 36].map((x) => ({ at: [x, x === 24 ? 14 : 22] as Point, size: 9, lean: 0.5 }));
  const signs: Record<string, ComponentChildren> = {
    Fort: <Fort at={middle} />,
    Siege: <Siege at={middle} />,
    City: <Town at={middle} radius={3.6} city />,
    Port: <Town at={middle} radius={3.6} port />,
    "Planned march": (
      <Arrow
        kind="imperial"
        points={[
          [4, 18],
          [48, 18],
        ]}
      />
    ),
    "Within a month’s march": <circle class="within-reach" cx="24" cy="18" r="9" />,
    "Rough ground": <Hills hills={hills} />,
    "Desert, which changes no rule": (
      <>
        <Sand id={sand} />
        <path class="desert" d={patch} />
        <path d={patch} fill={`url(#${sand})`} />
      </>
    ),
    Railway: <Railway d={across} />,
    ...Object.fromEntries(
      Object.entries(strokes).map(([stroke, meaning]) => [meaning, <path key={stroke} class={stroke} d={across} />]),
    ),
  };
  return (
    <details>
      <summary>Key</summary>
      <ul class="legend">
        {[...nations, ...counters].map(([meaning, face]) => (
          <Sign key={meaning} meaning={meaning}>
            <CounterFace {...face} x={5} y={1} />
          </Sign>
        ))}
        {Object.entries(signs).map(([meaning, sign]) => (
          <Sign key={meaning} meaning={meaning}>
            {sign}
          </Sign>
        ))}
      </ul>
      <TintKey />
      <small>Coasts, rivers and lakes are from Natural Earth. The lettering is Old Standard.</small>
    </details>
  );
}
