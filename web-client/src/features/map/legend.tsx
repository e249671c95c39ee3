import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";
import { useGame } from "../../game/game";
import { Hachures } from "./base-map";
import { colourOf, initialsOf } from "./marks";
import { Arrow, CounterFace } from "./overlay";

const counters = [
  ["own", "⚑ 80", "My secret force, in figures"],
  ["sighting", "Seen Mar 75", "Natives last seen here"],
  ["empty", "None Mar 75", "Searched and found empty"],
] as const;

const strokes = { border: "Border", road: "Adjoining boxes", rail: "Railway", river: "River", lane: "Sea lane" };
const lands = { held: "Held by the Empire", independent: "Independent", restless: "Unrest", risen: "In arms" };

const LegendItem = ({ meaning, children }: { meaning: string; children: ComponentChildren }) => (
  <li>
    <svg width="104" height="22" aria-hidden="true">
      {children}
    </svg>
    {meaning}
  </li>
);

export function Legend() {
  const { nationalities } = useGame().scenario;
  const rough = useId();
  return (
    <details>
      <summary>Key</summary>
      <ul class="legend">
        {nationalities.map(({ id, name }, index) => (
          <LegendItem key={id} meaning={`Two ${name} units`}>
            <CounterFace kind="imperial" colour={colourOf(index)} text={`${initialsOf(name)} 2`} x={1} y={1} />
          </LegendItem>
        ))}
        {counters.map(([kind, text, meaning]) => (
          <LegendItem key={kind} meaning={meaning}>
            <CounterFace kind={kind} text={text} x={1} y={1} />
          </LegendItem>
        ))}
        <LegendItem meaning="Planned march">
          <Arrow
            kind="imperial"
            points={[
              [2, 14],
              [60, 14],
            ]}
          />
        </LegendItem>
        <LegendItem meaning="Within a month’s march">
          <circle class="within-reach" cx="15" cy="11" r="9" />
        </LegendItem>
        <LegendItem meaning="City">
          <rect class="box city" x="11" y="7" width="8" height="8" />
        </LegendItem>
        <LegendItem meaning="Port">
          <circle class="port" cx="15" cy="11" r="6.5" />
          <circle class="box" cx="15" cy="11" r="3.5" />
        </LegendItem>
        <LegendItem meaning="Rough ground">
          <Hachures id={rough} />
          <path d="M0 0h56v22H0z" fill={`url(#${rough})`} />
        </LegendItem>
        {Object.entries(strokes).map(([stroke, meaning]) => (
          <LegendItem key={stroke} meaning={meaning}>
            <path class={stroke} d="M0 11h56" />
          </LegendItem>
        ))}
        {Object.entries(lands).map(([land, meaning]) => (
          <LegendItem key={land} meaning={meaning}>
            <path class={`region ${land}`} d="M0 0h56v22H0z" />
          </LegendItem>
        ))}
      </ul>
    </details>
  );
}
