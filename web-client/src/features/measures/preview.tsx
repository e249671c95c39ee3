import { empireOf, useGame, useQuery } from "../../game/game";
import type {
  OfKind,
  Query,
  ViewConsequences,
  ViewForecast,
  ViewJourney,
  ViewNormsChange,
  ViewPreview,
} from "../../net/protocol";
import { counted, listed, monthName, troopsOf } from "../../ui/format";
import { Facts, Lines, Tag } from "../../ui/layout";
import { useWords } from "../../ui/words";

export type PreviewQuery = OfKind<Query, "preview" | "preview_order" | "preview_motion">;

export function usePreview(query: PreviewQuery | undefined) {
  const { view } = useGame();
  const whole = query?.kind === "preview" ? { ...query, consequences: true } : query;
  const settled = view.motions.filter(({ result }) => result).length;
  return useQuery(whole, [...empireOf(view), settled, view.commands]);
}

export function Preview({ query }: { query: PreviewQuery }) {
  const { value, refusal, current } = usePreview(query);
  return (
    <section class="preview" aria-label="Preview" aria-live="polite" aria-busy={!current && !refusal}>
      <h4>{current || refusal ? "As it stands" : value ? "Before your last change" : "Working it out…"}</h4>
      {refusal && <p class="problem">{refusal}</p>}
      {value && <Lines lines={value.wording} />}
      {value && <Effects preview={value} />}
    </section>
  );
}

/** What a measure would cost and change. */
export function Effects({ preview }: { preview: ViewPreview }) {
  const words = useWords();
  const { cost, warnings } = preview;
  return (
    <div>
      <Facts
        facts={[
          ["Take note", warnings.length > 0 && <Lines key="warnings" lines={warnings} />],
          ["Cost", words.money(cost)],
        ]}
      />
      <Workings preview={preview} />
    </div>
  );
}

export function Workings({ preview: { journeys, consequences } }: { preview: ViewPreview }) {
  const norms = consequences?.norms ?? [];
  return (
    <Facts
      facts={[
        [
          "Route",
          journeys.length > 0 && journeys.map((each, at) => <Journey key={at} {...each} many={journeys.length > 1} />),
        ],
        ["Garrisons after it", norms.length > 0 && norms.map((each) => <Garrison key={each.area} {...each} />)],
        ["The year’s money", consequences?.with.months.length && <Money key="money" {...consequences} />],
      ]}
    />
  );
}

function Journey({ units, boxes, days, arrives, many }: ViewJourney & { many: boolean }) {
  const { names } = useGame();
  return (
    <p>
      {many && units.length > 0 && `${listed(units.map(names.unit))}: `}
      {boxes.map(names.town).join(" → ")}. {counted(days, "day")}, arriving in {monthName(arrives)}.
    </p>
  );
}

function Garrison({ area, without, with: after }: ViewNormsChange) {
  const verdict = after.outside_norms
    ? `${without.outside_norms ? "Still" : "Goes"} outside the norms`
    : `${without.outside_norms ? "Comes" : "Stays"} inside the norms`;
  return (
    <p>
      {useGame().names.area(area)}: {troopsOf(after.presence)}.{" "}
      <Tag tone={after.outside_norms ? "urgent" : "good"}>{verdict}</Tag>
    </p>
  );
}

function Money({ without, with: after }: ViewConsequences) {
  const words = useWords();
  const [was, last] = [without.months.at(-1), after.months.at(-1)];
  if (!was || !last) return null;
  return (
    <>
      {words.money(last.balance)} left in {monthName(last.month)}
      {was.balance === last.balance ? ", as now." : `, in place of ${words.money(was.balance)}.`}{" "}
      {dangerIn(after) && <Tag tone="urgent">{dangerIn(after)}</Tag>}
    </>
  );
}

export const dangerIn = ({ bankrupt, in_the_red }: ViewForecast) =>
  bankrupt ? `Bankrupt in ${monthName(bankrupt)}` : in_the_red && `In the red from ${monthName(in_the_red)}`;
