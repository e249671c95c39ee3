import { type ActionProps, useCommand } from "../../game/action";
import { Collapsible } from "../../game/collapsible";
import { useGame } from "../../game/game";
import type { Names } from "../../game/names";
import type { Force, OfKind, StandingOrder } from "../../net/protocol";
import { optionsOf, Select } from "../../ui/choices";
import { Check } from "../../ui/fields";
import { Form } from "../../ui/form";
import { without } from "../../ui/lists";
import { useWords } from "../../ui/words";

const inTheHouse = {
  abstain_elsewhere: "Abstain on motions that do not touch my theatre",
  done_unless_called: "Say that I am done with each sitting, unless something new is called",
};

const usualOdds = [100, 125, 150, 200, 300, 400, 500];
const odds = (percent: number) => `${percent / 100} to 1 or better`;

export function orderInWords(order: StandingOrder, names: Names) {
  if (order.kind === "attack_when") return `The ${names.sideOf(order.area)} attack at odds of ${odds(order.percent)}`;
  if (order.kind !== "march_along") return inTheHouse[order.kind];
  return `Force ${order.force} of the ${names.sideOf(order.area)} marches by ${names.boxes(order.route)}`;
}

type Slot<Order> = { order: Order | undefined; put(order: Order | undefined): void };

export function StandingOrders({ action, choices }: ActionProps<"set_standing_orders">) {
  const words = useWords();
  const { view, names } = useGame();
  const { command, edit, send } = useCommand(action.suggestion, { orders: view.standing_orders });
  const { orders } = command;

  /** The one order of this kind about this subject. */
  function slot<Kind extends StandingOrder["kind"]>(kind: Kind, subject = {}): Slot<OfKind<StandingOrder, Kind>> {
    const isIt = (order: StandingOrder): order is OfKind<StandingOrder, Kind> =>
      Object.entries({ kind, ...subject }).every(([name, value]) => Reflect.get(order, name) === value);
    return {
      order: orders.find(isIt),
      put: (order) => edit({ orders: [...orders.filter((each) => !isIt(each)), ...(order ? [order] : [])] }),
    };
  }

  return (
    <Collapsible action={action}>
      <Form submit="Leave these orders" subject={command} receipt="Your orders stand." onSubmit={send}>
        <fieldset>
          <legend>In the {words.house}</legend>
          {(["abstain_elsewhere", "done_unless_called"] as const).map((kind) => (
            <Check
              key={kind}
              label={inTheHouse[kind]}
              value={Boolean(slot(kind).order)}
              onChange={(on) => slot(kind).put(on ? { kind } : undefined)}
            />
          ))}
        </fieldset>
        {choices.areas.map((area) => (
          <fieldset key={area} class="clause">
            <legend>
              The {names.sideOf(area)} in {names.area(area)}
            </legend>
            <Odds area={area} {...slot("attack_when", { area })} />
            {view.sides
              .find((side) => side.area === area)
              ?.army.forces.map((force) => (
                <Route
                  key={force.id}
                  area={area}
                  force={force}
                  range={choices.boxes}
                  {...slot("march_along", { area, force: force.id })}
                />
              ))}
          </fieldset>
        ))}
      </Form>
    </Collapsible>
  );
}

function Odds({ area, order, put }: { area: string } & Slot<OfKind<StandingOrder, "attack_when">>) {
  const percents = [...new Set([...usualOdds, ...(order ? [order.percent] : [])])].sort((a, b) => a - b);
  return (
    <Select<number | undefined>
      label="Attack when we outnumber them by"
      options={[{ value: undefined, label: "No standing order" }, ...optionsOf(percents, odds)]}
      value={order?.percent}
      onChange={(percent) => put(percent ? { kind: "attack_when", area, percent } : undefined)}
    />
  );
}

type RouteProps = { area: string; force: Force; range: string[] } & Slot<OfKind<StandingOrder, "march_along">>;

function Route({ area, force, range, order, put }: RouteProps) {
  const { names } = useGame();
  const route = order?.route ?? [];
  const write = (boxes: string[]) =>
    put(boxes.length > 0 ? { kind: "march_along", area, force: force.id, route: boxes } : undefined);
  const homeFirst = new Set([...names.boxesIn(area).map(({ id }) => id), ...range]);
  return (
    <fieldset>
      <legend>
        Force {force.id}, now at {names.box(force.box)}
      </legend>
      <ol class="lines">
        {route.map((box, index) => (
          <li key={`${index} ${box}`}>
            <span>{names.box(box)}</span>
            <button type="button" aria-label={`Remove ${names.box(box)}`} onClick={() => write(without(route, index))}>
              ×
            </button>
          </li>
        ))}
      </ol>
      <Select
        optional
        label={route.length > 0 ? "Then on to" : "March to"}
        options={[...homeFirst].map(names.boxOption)}
        value={undefined}
        onChange={(box: string) => write([...route, box])}
      />
      <small>The boxes between are filled in for you. It goes as far as it can each month.</small>
    </fieldset>
  );
}
