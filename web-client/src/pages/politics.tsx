import { useGame } from "../campaign/game";
import type { Area, Attacks, Modifier, Presence } from "../protocol";
import { inWords, monthName, pounds, signed } from "../ui/format";
import { Facts, Lines, Panel, Tag } from "../ui/layout";

const attacks: Record<Attacks, string> = { none: "No", one: "Once", any: "At will" };

const modifierLines = (modifiers: Modifier[]) => modifiers.map(({ add, reason }) => `${signed(add)} ${reason}`);

const troops = ({ regular, auxiliary }: Presence, joint = "and") =>
  `${regular} regular ${joint} ${auxiliary} auxiliary`;

const Track = ({ label, value, target }: { label: string; value: number; target: number }) => (
  <label class="track">
    <span>{`${label}: ${value} of ${target}`}</span>
    <progress value={value} max={target} />
  </label>
);

export function PoliticsCard({ area }: { area: Area }) {
  const { view, scenario, names } = useGame();
  const politics = view.politics.find((each) => each.area === area.id);
  if (!politics) return null;
  const { rising, last_roll: roll, next_modifiers: next } = politics;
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
  return (
    <Panel title={area.name} tag={<Tag tone={rising && "urgent"}>{`Level ${politics.level}: ${politics.status}`}</Tag>}>
      {rising && <Track label="Independence" value={rising.independence} target={area.independence} />}
      {rising && <Track label="Domination" value={rising.domination} target={area.domination} />}
      <Facts
        facts={[
          ["Standing", politics.independent ? "Independent" : politics.annexed && "Annexed"],
          ["Captive envoy", politics.ransom && `Held for ${pounds(politics.ransom)}`],
          ["Outposts", outposts.join(", ")],
          ["The House", politics.forcing && "Is forcing the issue"],
          ["Envoy", politics.envoy_due && `Absent; one is due in ${monthName(politics.envoy_due)}`],
          ["Last roll", rolled && <Lines key="roll" lines={rolled} />],
          ["Next roll", next.length > 0 && <Lines key="next" lines={modifierLines(next)} />],
          ["Troops", troops(politics.presence)],
          [
            "Norms",
            `From ${troops(minimum, either_minimum ? "or" : "and")}, to ${maximum.regular} and ${maximum.auxiliary}`,
          ],
          ["In arms since", rising && monthName(rising.began)],
          ["May attack", rising && attacks[rising.attacks]],
          ["Capital", rising?.capital && `${inWords(rising.capital)} hands`],
          ["Imperial command", rising && names.seats(rising.imperial_commanders)],
          [names.sideOf(area.id), rising && names.seats(rising.native_commanders)],
        ]}
      />
    </Panel>
  );
}
