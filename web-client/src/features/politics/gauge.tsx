import type { Area, ViewAreaOutlook, ViewPolitics } from "../../net/protocol";
import { inWords } from "../../ui/format";
import { inPercent } from "./area-card";

/** One for each level, from peace to war. */
const bands = [0, 1, 2, 3, 4];
const bandDegrees = 180 / bands.length;
const bearingOf = (level: number) => `rotate(${(level + 0.5) * bandDegrees - 90})`;

const Dial = ({ level }: { level: number }) => (
  <svg viewBox="-50 -50 100 61" aria-hidden="true">
    <path class="face" d="M-47 8V0a47 47 0 0 1 94 0v8z" />
    {bands.map((band) => (
      <g key={band} transform={bearingOf(band)}>
        <path
          class={`band level-${band}${band === level ? " reached" : ""}`}
          d="M-13-39.9a42 42 0 0 1 26 0l-4.3 13.3a28 28 0 0 0-17.4 0z"
        />
        <path class="notches" d="M0-26v5M-5.4-25.4l.5 2.5M5.4-25.4l-.5 2.5" />
      </g>
    ))}
    <path class="needle" transform={bearingOf(level)} d="M0-40l3 40-3 7-3-7z" />
    <circle class="boss" r="4" />
  </svg>
);

type Props = { area: Area; politics: ViewPolitics; prospects?: ViewAreaOutlook; chosen: boolean; onChoose(): void };

/** An area's temper as a barometer, over the one figure that matters: who is winning, or the chance that it worsens. */
export function Gauge({ area, politics: { level, status, rising }, prospects, chosen, onChoose }: Props) {
  const { unrest = 0, uprising = 0, war = 0 } = prospects?.chances ?? {};
  const outlook = rising
    ? `Natives\u00a0${rising.independence}, Empire\u00a0${rising.domination}`
    : uprising + war > 0
      ? `${inPercent(uprising + war)} risk of rising`
      : unrest > 0
        ? `${inPercent(unrest)} ${level > 0 ? "risk that it lasts" : "risk of unrest"}`
        : "Set fair";
  return (
    <button type="button" class="gauge" aria-current={chosen} onClick={onChoose}>
      <Dial level={level} />
      <strong>{area.name}</strong> <span class={level > 0 ? "problem" : undefined}>{inWords(status)}</span>{" "}
      <small class={!rising && uprising + war > 0 ? "problem" : undefined}>{outlook}</small>
    </button>
  );
}
