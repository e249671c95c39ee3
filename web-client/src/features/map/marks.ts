import type { Game } from "../../game/game";
import { withBanners } from "../../game/names";
import { identityOf } from "../../game/sheet-edits";

import type { Duty, Scenario, Sighting, ViewImperialUnit } from "../../net/protocol";
import { counted, dutyTerm, inWords, monthInBrief, monthName } from "../../ui/format";
import { groupBy } from "../../ui/lists";

/** Something that can be picked up and sent somewhere. */
export type Mover =
  | { kind: "force"; area: string; force: number; identity: string }
  | { kind: "units"; units: number[] }
  | { kind: "fleet" };

/** Something known to be at a box: a counter on the map, and lines in its list form. */
export type Mark = {
  kind: "imperial" | "fleet" | "fort" | "own" | "native" | "sighting" | "empty";
  box: string;
  /** The port that it is sailing to from `box`. */
  sailingTo?: string;
  boundFor?: string[];
  cameFrom?: string;
  text: string;
  /** Of Imperial units: how many, and which colour their nationality has. */
  units?: number;
  colour?: number;
  lines: string[];
  mover?: Mover;
};

const colours = 6;

export const colourOf = (index: number) => (index === 0 ? 0 : 1 + ((index - 1) % (colours - 1)));
export const initialsOf = (nationality: string) => nationality.slice(0, 2);

const notes = (...parts: (string | false | undefined)[]) => parts.filter(Boolean).join(", ");

const onDuty = ({ names }: Game, duty?: Duty) => duty && `on duty at ${names.town(duty.box)} ${dutyTerm(duty)}`;

/** The counter for so many units of a nationality, or for boats, which have none. */
export function columnFace({ nationalities }: Scenario, nation: string, units: number) {
  const index = nationalities.findIndex(({ id }) => id === nation);
  const name = nationalities[index]?.name;
  return { text: `${name ? initialsOf(name) : "Boat"} ${units}`, units, colour: name ? colourOf(index) : colours };
}

/** A counter for each nationality in a column. Picking up any of them picks up all the troops, or all the boats. */
function columnMarks(game: Game, column: ViewImperialUnit[]): Mark[] {
  const { view, scenario, names } = game;
  const orders = view.commands.flatMap((command) => command.orders);
  const goal = ({ id, march }: ViewImperialUnit) => (march ?? orders.find(({ unit }) => unit === id)?.destination)?.to;
  const nationOf = ({ troop }: ViewImperialUnit) => scenario.troops.find(({ id }) => id === troop)?.nationality ?? "";
  const line = (unit: ViewImperialUnit) => {
    const to = goal(unit);
    return notes(
      names.unit(unit.id),
      unit.figures > 0 && counted(unit.figures, "figure"),
      onDuty(game, unit.duty),
      unit.position.voyage && names.position(unit.position),
      unit.inside && "inside the walls",
      to && `bound for ${names.town(to)}`,
    );
  };
  return groupBy(column, nationOf).map(([nation, units]) => {
    const free = column.filter((unit) => !unit.duty && Boolean(nationOf(unit)) === Boolean(nation)).map(({ id }) => id);
    return {
      kind: "imperial",
      box: units[0]?.position.box ?? "",
      sailingTo: units[0]?.position.voyage?.to,
      boundFor: [...new Set(units.flatMap((unit) => goal(unit) ?? []))],
      ...columnFace(scenario, nation, units.length),
      lines: units.map(line),
      mover: free.length > 0 ? { kind: "units", units: free } : undefined,
    };
  });
}

function fleetMark(game: Game): Mark {
  const { position, bound_for, duty } = game.view.empire.fleet;
  const { names } = game;
  return {
    kind: "fleet",
    box: position.box,
    sailingTo: position.voyage?.to,
    boundFor: bound_for ? [bound_for] : [],
    text: "Fleet",
    lines: [
      notes(
        "The fleet",
        onDuty(game, duty),
        position.voyage && names.position(position),
        bound_for && `bound for ${names.town(bound_for)}`,
      ),
    ],
    mover: duty ? undefined : { kind: "fleet" },
  };
}

function ownMarks({ view, names }: Game): Mark[] {
  return view.sides.flatMap((side) => {
    const { area, army, planned, sheet } = side;
    const leads = view.politics.some((each) => each.area === area && each.rising?.native_commanders.includes(view.me));
    const muster = sheet.orders.find((order) => order.kind === "deploy")?.box;
    return planned.forces.map(({ id, box, strength, inside, marched, name, leader }): Mark => {
      const before = army.forces.find((force) => force.id === id)?.box;
      return {
        kind: "own",
        box,
        cameFrom: before ?? (marched > 0 ? muster : undefined),
        text: `⚑ ${Object.values(strength).reduce((sum, figures) => sum + figures, 0)}`,
        lines: [
          `Secret: ${names.sideOf(area)}, ${withBanners(`force ${id}`, [{ name, leader }])}: ${names.strength(strength)}${inside ? ", inside the walls" : ""}`,
        ],
        mover: leads && !view.outcome ? { kind: "force", area, force: id, identity: identityOf(side, id) } : undefined,
      };
    });
  });
}

function enemyMarks({ view, names }: Game): Mark[] {
  return view.politics.flatMap(({ area, rising }) => {
    if (!rising) return [];
    const side = names.sideOf(area);
    const sighted = ({ box, month, present, strength, banners }: Sighting): Mark => ({
      kind: present ? "sighting" : "empty",
      box,
      text: `${present ? "Seen" : "None"} ${monthInBrief(month)} ${month.slice(2, 4)}`,
      lines: [
        `${side} ${present ? "seen" : "not found"} in ${monthName(month)}${strength ? `: ${withBanners(names.strength(strength), banners)}` : ""}`,
      ],
    });
    const known = view.sides.some((led) => led.area === area)
      ? []
      : [...new Set([...rising.garrisons, ...rising.counters])];
    const standing = (box: string): Mark => ({
      kind: "native",
      box,
      text: side,
      lines: [`${side} ${rising.garrisons.includes(box) ? "hold the walls" : "are here"}`],
    });
    return [...known.map(standing), ...rising.sightings.map(sighted)];
  });
}

const fortMarks = ({ view }: Game): Mark[] =>
  Object.entries(view.empire.structures.forts).map(([box, size]) => ({
    kind: "fort",
    box,
    text: "Fort",
    lines: [`${inWords(size)} fort`],
  }));

export const openLanes = ({ view, scenario }: Game) =>
  scenario.map.sea_lanes.filter(({ opened_by }) => !opened_by || view.empire.played_out.includes(opened_by));

export const marksOn = (game: Game): Mark[] => [
  ...ownMarks(game),
  ...groupBy(game.view.empire.units, ({ position }) => `${position.box} ${position.voyage?.to}`).flatMap(([, column]) =>
    columnMarks(game, column),
  ),
  fleetMark(game),
  ...fortMarks(game),
  ...enemyMarks(game),
];
