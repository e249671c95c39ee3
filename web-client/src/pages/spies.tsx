import { Actions } from "../actions/table";
import { useGame } from "../campaign/game";
import { href } from "../route";
import { counted, monthName, pounds } from "../ui/format";
import { Facts, Panel, Tag } from "../ui/layout";
import { groupBy } from "../ui/lists";

export function SpiesPage() {
  const { id, view, scenario, names } = useGame();
  const grants = view.politics.flatMap(({ area, rising }) =>
    Object.entries(rising?.spies_granted ?? {}).map(([seat, count]): [string, string] => [
      `${names.area(area)}: ${names.seat(seat)}`,
      `${counted(count, "question")} left`,
    ]),
  );
  return (
    <div class="narrow">
      <Panel title="Spies">
        <p>
          A question costs {pounds(scenario.prices.spy)}. To ask one, or to let an officer ask his own, move a motion in{" "}
          <a href={href({ campaign: id, page: "house" })}>the House</a>.
        </p>
        <Facts facts={grants} />
        <Actions place="spies" />
      </Panel>
      {groupBy([...view.spies].reverse(), (enquiry) => enquiry.area).map(([area, enquiries]) => (
        <Panel key={area} title={`Reports: ${names.area(area)}`}>
          <ul class="lines">
            {enquiries.map(({ id: question, wording, answer, month, asked_by, refunded }) => (
              <li key={question}>
                <span>
                  {wording}
                  <small>
                    {monthName(month)}, asked by {names.seat(asked_by)}
                    {refunded && "; refunded"}
                  </small>
                </span>
                {answer === undefined ? <Tag tone="urgent">Unanswered</Tag> : <strong>{answer ? "Yes" : "No"}</strong>}
              </li>
            ))}
          </ul>
        </Panel>
      ))}
    </div>
  );
}
