import type { RosterStyle, ViewBriefing, ViewFact, ViewRosterLine } from "../../net/protocol";
import { counted } from "../../ui/format";
import { Facts, Lines } from "../../ui/layout";

export const rosterStyles: Record<RosterStyle, string> = {
  sword_and_flame: "The Sword and the Flame",
  gilder: "Gilder",
  fire_and_fury: "Fire and Fury",
};

const fates = ["Killed", "Wounded", "Routed", "Captured"];

export function BriefingSheet({ briefing }: { briefing: ViewBriefing }) {
  const { title, subtitle, style, situation, ground, roster, enemy, our_stakes, their_stakes, notes } = briefing;
  return (
    <article class="briefing" aria-label={subtitle}>
      <header>
        <h2>{title}</h2>
        <p>{subtitle}</p>
      </header>
      <div class="halves particulars">
        <Particulars title="The situation" facts={situation} />
        <div>
          <Particulars title="The ground" facts={ground} />
          <section>
            <h3>The enemy</h3>
            <Lines lines={enemy} />
          </section>
        </div>
      </div>
      <Roster title={`Your force (${rosterStyles[style]})`} lines={roster} />
      <footer>
        {["Victor", "Wounded carried off", "Guns taken"].map((blank) => (
          <span key={blank}>{blank}</span>
        ))}
      </footer>
      <div class="halves stakes">
        <Particulars title="Success dice that you can earn" facts={our_stakes} />
        <Particulars title="Success dice that they can earn" facts={their_stakes} />
      </div>
      <section class="notes">
        <h3>Remember</h3>
        <Lines lines={notes} />
      </section>
    </article>
  );
}

const Particulars = ({ title, facts }: { title: string; facts: ViewFact[] }) =>
  facts.length > 0 ? (
    <section>
      <h3>{title}</h3>
      <Facts facts={facts.map(({ label, text }) => [label, text])} />
    </section>
  ) : null;

const Roster = ({ title, lines }: { title: string; lines: ViewRosterLine[] }) => (
  <table>
    <thead>
      <tr>
        <th colSpan={2} scope="col">
          <h3>{title}</h3>
        </th>
        {fates.map((fate) => (
          <th key={fate} class="blank" scope="col">
            {fate}
          </th>
        ))}
      </tr>
    </thead>
    <tbody>
      {lines.map(({ name, fights_as, note, figures, stands, ammunition }, index) => (
        <tr key={index}>
          <th scope="row">
            {name}
            <small>{[fights_as, note].filter(Boolean).join(". ")}</small>
          </th>
          <td>
            {figures !== undefined && <Ticks count={figures} label={counted(figures, "figure")} />}
            {stands !== undefined && <Ticks count={stands} label={counted(stands, "stand")} shape="stand" />}
            {ammunition !== undefined && <Ticks count={ammunition} label={`${ammunition} ammo`} shape="round" />}
          </td>
          {fates.map((fate) => (
            <td key={fate} class="blank" />
          ))}
        </tr>
      ))}
    </tbody>
  </table>
);

/** Boxes to cross off, in fives. */
function Ticks({ count, label, shape = "" }: { count: number; label: string; shape?: string }) {
  const fives = Array.from({ length: Math.ceil(count / 5) }, (_, five) => Math.min(5, count - five * 5));
  return (
    <div class={`ticks ${shape}`}>
      <span>{label}</span>
      <div class="fives">
        {fives.map((size, five) => (
          <span key={five} class="five">
            {Array.from({ length: size }, (_, box) => (
              <i key={box} />
            ))}
          </span>
        ))}
      </div>
    </div>
  );
}
