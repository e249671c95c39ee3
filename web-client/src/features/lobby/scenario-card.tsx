import type { ComponentChildren } from "preact";
import type { LobbyOutline, LobbyScenarioListing } from "../../net/protocol";
import { counted, monthName } from "../../ui/format";
import { Lines, Tag } from "../../ui/layout";
import { lazy } from "../../ui/lazy";

const Thumbnail = lazy(() => import("../map/thumbnail").then((part) => part.Thumbnail));

export const ScenarioCards = ({ children }: { children: ComponentChildren }) => (
  <div class="scenario-cards">{children}</div>
);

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
      {outline?.boxes[0] && (
        <div class="thumbnail">
          <Thumbnail {...outline} />
        </div>
      )}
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
