import type { ComponentChildren } from "preact";
import type { LobbyOutline, LobbyScenarioListing } from "../../net/protocol";
import { counted, monthName } from "../../ui/format";
import { Lines, Tag } from "../../ui/layout";
import { coasts } from "../map/base-map";
import { boundsOf, pointOf } from "../map/geometry";

const landId = "scenario-cards-land";
const [width, height] = [160, 130];

/** Holds the coasts once for all the cards in it. */
export const ScenarioCards = ({ children }: { children: ComponentChildren }) => (
  <div class="scenario-cards">
    <svg class="visually-hidden" aria-hidden="true">
      <defs>
        <path id={landId} d={coasts} vector-effect="non-scaling-stroke" />
      </defs>
    </svg>
    {children}
  </div>
);

function Thumbnail({ boxes, roads }: LobbyOutline) {
  const points = boxes.map(pointOf);
  const lines = roads.flatMap((ends, from) => ends.map((to) => `M${points[from]}L${points[to]}`));
  const [[left, top], [right, bottom]] = boundsOf(points);
  const scale = Math.min(3, (0.85 * width) / (right - left), (0.85 * height) / (bottom - top));
  const centred = `translate(${width / 2} ${height / 2}) scale(${scale}) translate(${-(left + right) / 2} ${-(top + bottom) / 2})`;
  return (
    <svg class="thumbnail" viewBox={`0 0 ${width} ${height}`} aria-hidden="true">
      <g transform={centred}>
        <use class="land" href={`#${landId}`} />
        <path class="road" d={lines.join("")} />
        <path class="dots" d={points.map((point) => `M${point}h0`).join("")} />
      </g>
    </svg>
  );
}

function factsOf({ start, posts, about }: LobbyOutline) {
  if (!about) return [`From ${monthName(start)}`, counted(posts, "post")];
  return [
    `${counted(about.months, "month")} from ${monthName(start)}`,
    `${about.least_players} to ${about.most_players} players`,
    `About ${counted(about.battles_a_year, "battle")} a year`,
  ];
}

type Props = { listing: LobbyScenarioListing; tag?: string; children: ComponentChildren };

export function ScenarioCard({ listing: { name, outline }, tag, children }: Props) {
  const about = outline?.about;
  return (
    <article class="scenario-card" aria-label={name}>
      {outline?.boxes[0] && <Thumbnail {...outline} />}
      <h3>
        {name} {tag && <Tag tone="good">{tag}</Tag>} {!outline && <Tag tone="urgent">Has faults</Tag>}
      </h3>
      {outline && <Lines lines={factsOf(outline)} />}
      {about && <small>{about.summary}</small>}
      {about?.figures[0] && <small>Figures needed · {about.figures.join(" · ")}</small>}
      {children}
    </article>
  );
}
