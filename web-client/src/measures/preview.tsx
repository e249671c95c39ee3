import { useGame, useQuery } from "../campaign/game";
import type { OfKind, Query } from "../protocol";
import { counted, listed, monthName, pounds } from "../ui/format";
import { Lines } from "../ui/layout";

export function Preview({ query }: { query: OfKind<Query, "preview" | "preview_order"> }) {
  const { names } = useGame();
  const { value, refusal } = useQuery(query);
  const raises = query.kind === "preview" && query.measures.some(({ kind }) => kind === "raise");
  return (
    <section class="preview" aria-label="Preview" aria-live="polite">
      <h4>As it stands</h4>
      {refusal && <p class="objection">{refusal}</p>}
      {value && (
        <>
          <Lines lines={value.wording} />
          {value.journeys.map(({ units, boxes, days, arrives }, index) => (
            <p class="quiet" key={index}>
              {units.length > 0 && `${listed(units.map(names.unit))}: `}
              {boxes.map(names.town).join(" → ")}. {counted(days, "day")}, arriving in {monthName(arrives)}.
            </p>
          ))}
          <p>
            Cost: <strong>{pounds(value.cost)}</strong>
            {raises && ", counting any upkeep until December"}
          </p>
        </>
      )}
    </section>
  );
}
