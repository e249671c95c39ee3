import type { FieldMarker, FieldScope, FieldTask } from "../../net/protocol";
import { type Option, optionsOf, Select } from "../../ui/choices";
import { Facts } from "../../ui/layout";
import { orderInWords, stateOf } from "./describe";
import { times } from "./engraving";
import { middlesOf, squareOf, wholeOf } from "./grid";
import { amended, orderOf, ownBody, placedAnew, tasked } from "./orders";
import { along, distance, inch, type Point, within } from "./plane";
import { Regroup } from "./regroup";
import { type Commanding, isDeploying, scopeOf } from "./use-commanding";
import { compass, firings, formations, inInches, landmarks, tasks } from "./words";

type Props = { commanding: Commanding; marker: FieldMarker };

type ChipsProps<Value> = { label: string; options: Option<Value>[]; value?: Value; onChange(value: Value): void };

function Chips<Value>({ label, options, value, onChange }: ChipsProps<Value>) {
  if (options.length < 2) return null;
  return (
    <fieldset class="chips" aria-label={label} data-repeats>
      {options.map((option) => (
        <button
          key={option.label}
          type="button"
          aria-pressed={option.value === value}
          onClick={() => onChange(option.value)}
        >
          {option.label}
        </button>
      ))}
    </fieldset>
  );
}

const pointedAt: FieldTask[] = ["go", "charge"];
const longestBurst = 20;
const officersChoice = { value: undefined, label: "As is best" };

function placesFor({ sheet: { sight } }: Commanding, { at, facing }: FieldMarker): Option<Point>[] {
  const { layout } = sight;
  const steps = Object.entries({ Forward: 0, Right: 90, Left: 270, Back: 180 }).flatMap(([way, turn]) =>
    [3, 6, 12].map((inches) => ({
      value: within(wholeOf(layout), along(at, facing + turn, inches * inch)),
      label: `${way} ${inches}″`,
      group: "From where it stands",
    })),
  );
  const features = layout.features.map(({ type, patch: { centre } }) => ({
    value: centre,
    label: `${landmarks[type]} at ${squareOf(layout, centre)}, ${inInches(distance(at, centre))} away`,
    group: "The ground",
  }));
  const squares = middlesOf(layout).map((value) => ({ value, label: squareOf(layout, value), group: "Squares" }));
  return [...steps, ...features, ...squares];
}

/** All that a tap on the field can say, and the rarer orders. */
function InWords({ commanding, marker, scope }: Props & { scope: FieldScope }) {
  const { sheet, sendTo, charge, fireAt } = commanding;
  const { id } = marker;
  const order = orderOf(sheet, id);
  const enemies = sheet.sight.markers
    .filter((each) => !ownBody(sheet, each.id) && scopeOf(sheet, each.id))
    .map((each) => ({ value: each.id, label: `${each.name}, ${inInches(distance(marker.at, each.at))} away` }));
  const charging = order.task === "charge";
  const placing = isDeploying(sheet, id) && order.task !== "go";
  const face = (facing?: number) => sheet.change((placing ? placedAnew : amended)(sheet, id, { facing }));
  return (
    <div class="pair">
      <Select
        optional
        label="Send it to"
        value={undefined}
        options={placesFor(commanding, marker)}
        onChange={(place) => sendTo(id, place)}
      />
      {enemies.length > 0 && scope.tasks.includes("charge") && (
        <Select
          optional
          label="Charge"
          value={charging ? order.target : undefined}
          options={enemies}
          onChange={(target) => charge(id, target)}
        />
      )}
      {enemies.length > 0 && scope.firings.length > 0 && (
        <Select
          label="Fire first at"
          value={charging ? undefined : order.target}
          options={[officersChoice, ...enemies]}
          onChange={(target) => fireAt(id, target)}
        />
      )}
      <Select
        optional
        label="Face"
        value={placing ? marker.facing : order.facing}
        options={[officersChoice, ...compass]}
        onChange={face}
      />
      {marker.machine_gun && (
        <Select
          label="The machine gun’s burst"
          value={order.burst}
          options={[
            officersChoice,
            ...optionsOf(
              times(longestBurst).map((index) => index + 1),
              String,
            ),
          ]}
          onChange={(burst) => sheet.change(amended(sheet, id, { burst }))}
        />
      )}
    </div>
  );
}

function Orders({ commanding, marker, scope }: Props & { scope: FieldScope }) {
  const { sheet, fireAt } = commanding;
  const { id } = marker;
  const order = orderOf(sheet, id);
  const placing = isDeploying(sheet, id);
  const form = (formation: FieldMarker["formation"]) => {
    const orders = order.formation || !placing ? amended(sheet, id, { formation }) : sheet.orders;
    sheet.change(placing ? placedAnew({ ...sheet, orders }, id, { formation }) : orders);
  };
  return (
    <>
      {order.task === "charge" && scope.firings.length > 0 && (
        <button type="button" onClick={() => fireAt(id, order.target)}>
          Stand and fire at them instead
        </button>
      )}
      <Chips
        label="Task"
        options={optionsOf(
          scope.tasks.filter((task) => !pointedAt.includes(task)),
          (task) => tasks[task],
        )}
        value={order.task}
        onChange={(task) => sheet.change(tasked(sheet, id, { task }))}
      />
      <Chips
        label="Formation"
        options={optionsOf(scope.formations, (each) => formations[each])}
        value={order.formation ?? marker.formation}
        onChange={form}
      />
      <Chips
        label="Fire"
        options={optionsOf(scope.firings, (each) => firings[each])}
        value={order.fire}
        onChange={(fire) => sheet.change(amended(sheet, id, { fire: fire === order.fire ? undefined : fire }))}
      />
      <InWords {...{ commanding, marker, scope }} />
      {placing && <Regroup key={id} {...{ commanding }} body={id} />}
    </>
  );
}

function Particulars({ commanding: { sheet }, marker }: Props) {
  const [scope, body] = [scopeOf(sheet, marker.id), ownBody(sheet, marker.id)];
  if (!scope) return null;
  const length = (quarters: number) => quarters > 0 && inInches(quarters);
  const stock = (store?: { held: number; on_animals: number; spent: number }) =>
    store &&
    store.held + store.on_animals + store.spent > 0 &&
    `${store.held} in hand${store.on_animals ? `, ${store.on_animals} on the animals` : ""}`;
  return (
    <Facts
      facts={[
        ["Shoots", length(scope.range)],
        ["Guns reach", length(scope.gun_range)],
        [
          "Moves",
          scope.move > 0 &&
            `${inInches(scope.move)} a turn${scope.charge ? `, ${inInches(scope.charge)} charging` : ""}`,
        ],
        ["Volleys", stock(body?.rounds)],
        ["Shells", stock(body?.shells)],
        ["Magazines", body?.machine_gun?.jammed_on ? "The gun is jammed" : stock(body?.machine_gun?.magazines)],
        ["Nerve", scope.nerve !== undefined && `${scope.nerve}% to stand a test now`],
      ]}
    />
  );
}

/** The body that has been picked up: what is known of it, and its orders if it is the commander's to order. */
export function BodyOrders(props: Props) {
  const { commanding, marker } = props;
  const { sheet, commanded, choose } = commanding;
  const scope = scopeOf(sheet, marker.id);
  return (
    <section class="order-panel" aria-label={marker.name} tabIndex={-1}>
      <header>
        <h3>{marker.name}</h3>
        <button type="button" class="link" onClick={() => choose(undefined)}>
          Put down
        </button>
      </header>
      {scope && ownBody(sheet, marker.id) && (
        <p class="headline" role="status">
          {orderInWords(sheet, marker.id)}
        </p>
      )}
      {commanded && scope && <Orders {...props} scope={scope} />}
      <p class="quiet">{stateOf(sheet, marker)}</p>
      <Particulars {...props} />
    </section>
  );
}
