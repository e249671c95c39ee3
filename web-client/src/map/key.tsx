import type { ComponentChildren } from "preact";
import { Counter } from "./pins";

const counters = [
  ["imperial", "3", "Imperial units"],
  ["fleet", "F", "The fleet"],
  ["fort", "Ft", "Fort"],
  ["own", "80", "My secret force, in figures"],
  ["native", "N", "Natives known to be here"],
  ["sighting", "?", "Natives last seen here"],
  ["empty", "0", "Searched and found empty"],
] as const;

const strokes = {
  border: "Border",
  road: "Adjoining boxes",
  rail: "Railway",
  river: "River",
  lane: "Sea lane",
  march: "Planned march",
};
const lands = { held: "Held by the Empire", independent: "Independent", restless: "Restless", risen: "In arms" };

const Sign = ({ meaning, children }: { meaning: string; children: ComponentChildren }) => (
  <li>
    <svg width="30" height="20" aria-hidden="true">
      {children}
    </svg>
    {meaning}
  </li>
);

export const Key = () => (
  <details>
    <summary>Key</summary>
    <ul class="key">
      {counters.map(([kind, text, meaning]) => (
        <Sign key={kind} meaning={meaning}>
          <Counter kind={kind} text={text} x={1} y={1} />
        </Sign>
      ))}
      <Sign meaning="City">
        <rect class="box city" x="10" y="5" width="9" height="9" />
      </Sign>
      {["clear", "rough"].map((terrain) => (
        <Sign key={terrain} meaning={`A box of ${terrain} ground`}>
          <circle class={`box ${terrain}`} cx="15" cy="10" r="4" />
        </Sign>
      ))}
      {Object.entries(strokes).map(([stroke, meaning]) => (
        <Sign key={stroke} meaning={meaning}>
          <path class={stroke} d="M0 10h30" />
        </Sign>
      ))}
      {Object.entries(lands).map(([land, meaning]) => (
        <Sign key={land} meaning={meaning}>
          <path class={`region ${land}`} d="M0 0h30v20H0z" />
        </Sign>
      ))}
    </ul>
  </details>
);
