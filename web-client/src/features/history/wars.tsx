import { useGame } from "../../game/game";
import type { Force, ViewChronicle, ViewWarMonth } from "../../net/protocol";
import { monthName } from "../../ui/format";
import { Panel, Tag } from "../../ui/layout";
import { Key, LineChart } from "../../ui/line-chart";
import { groupBy } from "../../ui/lists";
import { href } from "../../ui/route";

const figuresOf = (forces: Force[]) =>
  forces.flatMap(({ strength }) => Object.values(strength)).reduce((sum, figures) => sum + figures, 0);

export function Wars({ chronicle }: { chronicle: ViewChronicle }) {
  const wars = groupBy(chronicle.wars, ({ area, began }) => `${area} ${began}`);
  return (
    <>
      {wars.map(
        ([key, course]) => course[0] && <War key={key} first={course[0]} course={course} chronicle={chronicle} />,
      )}
    </>
  );
}

type WarProps = { first: ViewWarMonth; course: ViewWarMonth[]; chronicle: ViewChronicle };

function War({ first: { area, began }, course, chronicle }: WarProps) {
  const { view, names } = useGame();
  const end = chronicle.ends.find((each) => each.area === area && each.began === began);
  const months = course.map(({ month }) => month);
  const side = names.sideOf(area);
  const verdict = end?.victor ? `Won by the ${end.victor === "native" ? side : "Empire"}` : "Dispersed";
  const secrets = chronicle.secrets.filter((each) => each.area === area && months.includes(each.month));
  return (
    <Panel
      title={`${names.area(area)}, from ${monthName(began)}`}
      tag={<Tag>{end ? verdict : view.outcome ? "Undecided" : "Going on"}</Tag>}
    >
      <LineChart
        label="The two success tracks month by month"
        months={months}
        series={[
          { tone: "imperial", values: course.map(({ domination }) => domination) },
          { tone: "native", values: course.map(({ independence }) => independence) },
        ]}
      />
      <p>
        <Key tone="imperial" label={`Domination ${course.at(-1)?.domination}`} />
        <Key tone="native" label={`Independence ${course.at(-1)?.independence}`} />
      </p>
      {secrets.length > 0 && (
        <details>
          <summary>What each side was really doing</summary>
          <LineChart
            label="Each side's figures month by month"
            months={months}
            series={[
              { tone: "imperial", values: course.map(({ imperial }) => imperial) },
              { tone: "native", values: secrets.map(({ forces }) => figuresOf(forces)) },
            ]}
          />
          <p>
            <Key tone="imperial" label="Imperial figures there" />
            <Key tone="native" label={side} />
          </p>
          <Secrets secrets={secrets} />
        </details>
      )}
    </Panel>
  );
}

function Secrets({ secrets }: { secrets: ViewChronicle["secrets"] }) {
  const { id, names } = useGame();
  const placed = ({ strength, inside, box }: Force) =>
    `${names.strength(strength)} ${inside ? "inside" : "at"} ${names.town(box)}`;
  return (
    <ul class="entries">
      {secrets.map(({ month, area, forces, searches }) => (
        <li key={month}>
          <a href={href({ campaign: id, page: "gazette", month })}>{monthName(month)}</a>
          <p>
            {names.sideOf(area)}: {forces.map(placed).join("; ") || "nobody in arms"}.
          </p>
          {searches.length > 0 && <p class="quiet">The Empire was searching {searches.map(names.town).join(", ")}.</p>}
        </li>
      ))}
    </ul>
  );
}
