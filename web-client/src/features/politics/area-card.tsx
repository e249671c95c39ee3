import { useGame } from "../../game/game";
import type { Area, Attacks, Modifier, ViewAreaOutlook, ViewChances, ViewPolitics } from "../../net/protocol";
import { inWords, monthName, signed, troopsOf } from "../../ui/format";
import { Facts, Lines, Panel, Tag } from "../../ui/layout";
import { Term } from "../../ui/term";
import { useWords } from "../../ui/words";
import { useMotionShortcut } from "../measures/motion-draft";
import { Tracks } from "./tracks";

const attacks: Record<Attacks, string> = { none: "No", one: "Once", any: "At will" };
const outcomes = ["peace", "unrest", "uprising", "war"] as const;
const faces = 6;

export const inPercent = (favourable: number) => `${Math.round((100 * favourable) / faces)}%`;

const modifierLines = (modifiers: Modifier[]) => modifiers.map(({ add, reason }) => `${signed(add)} ${reason}`);

const Odds = ({ label, chances }: { label: string; chances: ViewChances }) => (
  <tbody>
    <tr>
      <th colSpan={outcomes.length} scope="rowgroup">
        {label}
      </th>
    </tr>
    <tr>
      {outcomes.map((outcome) => (
        <td key={outcome} class={chances[outcome] > 0 ? outcome : undefined}>
          {chances[outcome] > 0 ? inPercent(chances[outcome]) : "–"}
        </td>
      ))}
    </tr>
  </tbody>
);

function Chances({ prospects: { chances, suppositions } }: { prospects: ViewAreaOutlook }) {
  if (!chances) return null;
  return (
    <table class="chances">
      <caption>
        <Term name="Chances" label="Chances next month, before the card" />
      </caption>
      <thead>
        <tr>
          {outcomes.map((outcome) => (
            <th key={outcome} scope="col">
              {inWords(outcome)}
            </th>
          ))}
        </tr>
      </thead>
      <Odds label="As things stand" chances={chances} />
      {suppositions.map((each) => (
        <Odds key={each.cause} label={`${each.text} (${signed(each.add)})`} chances={each.chances} />
      ))}
    </table>
  );
}

export function AreaCard({
  area,
  politics,
  prospects,
}: {
  area: Area;
  politics: ViewPolitics;
  prospects: ViewAreaOutlook;
}) {
  const words = useWords();
  const { view, scenario, names } = useGame();
  const bribe = useMotionShortcut()({ kind: "bribe", area: area.id });
  const { rising, last_roll: roll } = politics;
  const next = prospects.modifiers;
  const { minimum, either_minimum, maximum } = area.norms;
  const built = view.empire.structures.outposts;
  const outposts = scenario.map.regions
    .filter((region) => region.area === area.id && built[region.id])
    .map(({ id, name }) => `${built[id]} in ${name}`);
  const rolled = roll && [
    `${roll.total} in ${monthName(roll.month)}: a die of ${roll.die}`,
    ...modifierLines(roll.modifiers),
    ...(roll.at_least ? [`At least ${roll.at_least}, by the card`] : []),
  ];
  const hasMinimum = !politics.independent && minimum.regular + minimum.auxiliary > 0;
  const norms = [
    ...(hasMinimum ? [`At least ${troopsOf(minimum, either_minimum ? "or" : "and")}`] : []),
    `At most ${troopsOf(maximum)}`,
  ];
  const troops = (
    <>
      {troopsOf(politics.presence)}
      {troopsOf(prospects.presence) !== troopsOf(politics.presence) &&
        `; after this month’s marches, ${troopsOf(prospects.presence)}`}{" "}
      {prospects.outside_norms && <Tag tone="urgent">Outside the norms</Tag>}
    </>
  );
  return (
    <Panel title={area.name} tag={<Tag tone={politics.level ? "urgent" : ""}>{inWords(politics.status)}</Tag>}>
      {rising && <Tracks area={area} rising={rising} />}
      <Facts
        facts={[
          ["Level", `${politics.level}: ${politics.status}`],
          ["Standing", politics.independent ? "Independent" : politics.annexed && "Annexed"],
          ["Captive envoy", politics.ransom && `Held for ${words.money(politics.ransom)}`],
          ["Outposts", outposts.join(", ")],
          [`The ${words.house}`, politics.forcing && "Is forcing the issue"],
          ["Envoy", politics.envoy_due && `Absent; one is due in ${monthName(politics.envoy_due)}`],
          ["Last roll", rolled && <Lines key="roll" lines={rolled} />],
          [
            "Next roll",
            prospects.chances && <Lines key="next" lines={next.length ? modifierLines(next) : ["The die alone"]} />,
          ],
          ["Troops", troops],
          ["Norms", <Lines key="norms" lines={norms} />],
          ["In arms since", rising && monthName(rising.began)],
          ["May attack", rising && attacks[rising.attacks]],
          ["Capital", rising?.capital && `${inWords(rising.capital)} hands`],
          ["Imperial command", rising && names.officers(rising.imperial_commanders)],
          [names.sideOf(area.id), rising && names.seats(rising.native_commanders)],
        ]}
      />
      <Chances prospects={prospects} />
      {bribe && (
        <button type="button" class="page-link" onClick={bribe.draft}>
          Move a bribe
        </button>
      )}
    </Panel>
  );
}
