import { Actions } from "../../game/actions";
import { useGame } from "../../game/game";
import type { ViewFieldCommand } from "../../net/protocol";
import { Facts, Lines, Panel } from "../../ui/layout";

export function FieldCommand({ command: { area, orders, searches } }: { command: ViewFieldCommand }) {
  const { names } = useGame();
  const marches = orders.map(
    ({ unit, destination, given_by }) =>
      `${names.unit(unit)} to ${names.box(destination.to)}, by order of ${names.seat(given_by)}`,
  );
  return (
    <Panel title={`Field orders: ${names.area(area)}`} secret>
      <Facts
        facts={[
          ["Marches", marches.length > 0 ? <Lines key="marches" lines={marches} /> : "None"],
          ["Searches", names.boxes(searches) || "None"],
        ]}
      />
      <Actions place="field" target={area} />
    </Panel>
  );
}
