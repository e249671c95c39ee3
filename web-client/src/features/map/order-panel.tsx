import type { ComponentChildren } from "preact";
import { useGame } from "../../game/game";
import { withBanners } from "../../game/names";
import { useOrderSheet } from "../../game/order-sheet";
import { identityOf } from "../../game/sheet-edits";
import type { Measure, OfKind } from "../../net/protocol";
import { Checks } from "../../ui/choices";
import { Button } from "../../ui/form";
import { counted, listed } from "../../ui/format";
import { useScrollIntoView } from "../../ui/use-scroll-into-view";
import { useWords } from "../../ui/words";
import { useMotionShortcut } from "../measures/motion-draft";
import { Effects } from "../measures/preview";
import type { Mover } from "./marks";
import type { MapSelection } from "./use-selection";

function useTitleOf() {
  const { view, names } = useGame();
  const bannersOf = (area: string, force: number) =>
    view.sides.find((side) => side.area === area)?.planned.forces.filter(({ id }) => id === force);
  return (mover: Mover) =>
    mover.kind === "force"
      ? withBanners(`${names.sideOf(mover.area)}, force ${mover.force}`, bannersOf(mover.area, mover.force))
      : mover.kind === "fleet"
        ? "The fleet"
        : mover.units.length === 1
          ? names.unit(mover.units[0] ?? 0)
          : counted(mover.units.length, "unit");
}

/** On a phone the button that gives an order is under the map, and may be under the menu too. */
function ScrolledIntoView({ children }: { children: ComponentChildren }) {
  const row = useScrollIntoView<HTMLDivElement>(true, "nearest");
  return (
    <div ref={row} class="row">
      {children}
    </div>
  );
}

function Regiments({ units }: { units: number[] }) {
  const held = useGame().view.empire.units.filter(({ id }) => units.includes(id));
  return held.length > 1 ? <small>{listed(held.map(({ name }) => name))}</small> : null;
}

/** The order that the taps on the map add up to, with the button that gives it. */
export function OrderPanel({ selection }: { selection: MapSelection }) {
  const { names } = useGame();
  const titleOf = useTitleOf();
  const { mover, from, to, putDown } = selection;
  if (!mover || !from) return null;
  return (
    <section class={mover.kind === "force" ? "order-panel secret" : "order-panel"} aria-label="Marching order">
      <header>
        <h3 aria-live="polite">
          {titleOf(mover)}
          {to ? ` to ${names.town(to)}` : ` at ${names.town(from)}`}
        </h3>
        <button type="button" class="link" onClick={putDown}>
          Put down
        </button>
      </header>
      {!to && (
        <p class="quiet">
          {selection.plan.reach?.length === 0
            ? "It can go no further this month."
            : "Now tap where to go. The rings are within a month."}
        </p>
      )}
      {!to && mover.kind === "units" && <Regiments units={mover.units} />}
      {to &&
        (mover.kind === "force" ? (
          <NativeMarch selection={selection} mover={mover} to={to} />
        ) : (
          <ImperialMarch selection={selection} />
        ))}
      {mover.kind === "units" && <WhichUnits selection={selection} held={mover.units} />}
    </section>
  );
}

function NativeMarch({ selection, mover, to }: { selection: MapSelection; mover: OfKind<Mover, "force">; to: string }) {
  const { names } = useGame();
  const sheet = useOrderSheet(mover.area);
  const { leg, reach, plan, tap } = selection;
  if (!reach) return <p class="quiet">Finding the way…</p>;
  if (!leg) return <p class="problem">It cannot get there in what is left of this month. Tap a place with a ring.</p>;
  return (
    <>
      <p>
        <strong>{counted(leg.days, "day")}:</strong> {plan.routes?.[0]?.map(names.town).join(" → ")}
      </p>
      {sheet ? (
        <ScrolledIntoView>
          <Button
            primary
            label="March there"
            onPress={() => sheet.add({ kind: "march", force: mover.force, to }).then(() => tap(undefined))}
          />
        </ScrolledIntoView>
      ) : (
        <p class="quiet">Native orders are given at the start of each month.</p>
      )}
    </>
  );
}

function ImperialMarch({ selection: { order, measure, preview, tap } }: { selection: MapSelection }) {
  const words = useWords();
  const { connection } = useGame();
  const moving = useMotionShortcut();
  const motion = measure && moving(measure);
  if (preview.refusal) return <p class="problem">{preview.refusal}</p>;
  if (!preview.value || !preview.current) return <p class="quiet">Finding the way…</p>;
  const done = () => tap(undefined);
  return (
    <>
      <Effects preview={preview.value} />
      {order && (
        <ScrolledIntoView>
          <Button primary label="Order this march" onPress={() => connection.send(order).then(done)} />
        </ScrolledIntoView>
      )}
      {motion && !order && (
        <ScrolledIntoView>
          <Button primary label={`${motion.verb} this motion`} onPress={() => motion.now().then(done)} />
          <Button label="Add to a longer one" onPress={async () => [done(), motion.draft()]} />
        </ScrolledIntoView>
      )}
      {!order && !motion && <p class="quiet">A member can move this while the {words.house} sits.</p>}
      {motion && order && (
        <button type="button" class="link" onClick={() => [done(), motion.draft()]}>
          Ask the {words.house} instead, which may send them by sea
        </button>
      )}
    </>
  );
}

function WhichUnits({ selection, held }: { selection: MapSelection; held: number[] }) {
  const { view, names } = useGame();
  const here = view.empire.units.filter(({ position, duty }) => position.box === selection.from && !duty);
  if (here.length < 2) return null;
  return (
    <details>
      <summary>Choose which units go</summary>
      <Checks
        label="Units"
        options={here.map(({ id }) => ({ value: id, label: names.unit(id) }))}
        value={held}
        onChange={(units) => selection.change({ kind: "units", units })}
      />
    </details>
  );
}

/** What can be done at the place last tapped. `side` is the native side whose orders are being written. */
export function PlaceActions({ selection, box, side }: { selection: MapSelection; box: string; side?: string }) {
  const { view, scenario, names, past } = useGame();
  const titleOf = useTitleOf();
  const moving = useMotionShortcut();
  const areas = scenario.areas.filter(({ id }) => names.boxesIn(id).some((each) => each.id === box));
  const measures: [string, Measure][] = [
    ...areas.map(({ id }): [string, Measure] => [
      "Motion: spy here",
      { kind: "spy", area: id, questions: [{ kind: "anyone_in", boxes: [box] }] },
    ]),
    ...areas.map(({ id, name }): [string, Measure] => [`Motion: bribe ${name}`, { kind: "bribe", area: id }]),
    ["Motion: build a fort", { kind: "build_fort", box, size: "small" }],
  ];
  const others = selection
    .moversAt(box)
    .filter(
      (each) =>
        box !== selection.from ||
        each.kind !== selection.mover?.kind ||
        (each.kind === "force" && JSON.stringify(each) !== JSON.stringify(selection.mover)),
    );
  if (past || view.outcome) return null;
  return (
    <div class="row">
      {others.map((each) => (
        <button key={JSON.stringify(each)} type="button" onClick={() => selection.pickUp(each, box)}>
          Pick up: {titleOf(each)}
        </button>
      ))}
      {side && <MusterInstead selection={selection} area={side} box={box} />}
      {!side &&
        measures.map(([label, measure]) => {
          const motion = moving(measure);
          return (
            motion && (
              <button key={JSON.stringify(measure)} type="button" onClick={motion.draft}>
                {label}
              </button>
            )
          );
        })}
    </div>
  );
}

function MusterInstead({ selection, area, box }: { selection: MapSelection; area: string; box: string }) {
  const sheet = useOrderSheet(area);
  if (!sheet?.musterAt || sheet.musterAt === box || !sheet.home.includes(box)) return null;
  return <Button label="Muster here instead" onPress={() => sheet.muster(box).then(() => selection.tap(undefined))} />;
}

/** Puts the month's new men at the place last tapped, and picks them up. */
export function Muster({ selection, area, box }: { selection: MapSelection; area: string; box: string }) {
  const { names } = useGame();
  const sheet = useOrderSheet(area);
  if (!sheet || Object.keys(sheet.side.planned.levy).length === 0 || !sheet.home.includes(box)) return null;
  const force = sheet.side.planned.last_force + 1;
  const muster = async () => {
    await sheet.muster(box);
    selection.pickUp({ kind: "force", area, force, identity: identityOf(sheet.side, force) }, box);
  };
  return (
    <div class="order-panel secret">
      <h3>
        {names.strength(sheet.side.planned.levy)} at {names.town(box)}?
      </h3>
      <ScrolledIntoView>
        <Button primary={!selection.mover} label="Muster the new men here" onPress={muster} />
      </ScrolledIntoView>
    </div>
  );
}
