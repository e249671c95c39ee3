import type { Game } from "../campaign/game";
import type { Duty, Sighting } from "../protocol";
import { counted, dutyTerm, inWords, monthName } from "../ui/format";
import { groupBy } from "../ui/lists";

/** Something known to be at a box: a counter on the map, and lines in its list form. */
export type Mark = {
  kind: "imperial" | "fleet" | "fort" | "own" | "native" | "sighting" | "empty";
  box: string;
  /** The port that it is sailing to from `box`. */
  sailingTo?: string;
  boundFor?: string[];
  cameFrom?: string;
  text: string;
  lines: string[];
};

function imperialMarks({ view, names }: Game): Mark[] {
  const { units, fleet } = view.empire;
  const orders = view.commands.flatMap((command) => command.orders);
  const goal = ({ id, march }: (typeof units)[number]) =>
    (march ?? orders.find(({ unit }) => unit === id)?.destination)?.to;
  const notes = (...parts: (string | false | undefined)[]) => parts.filter(Boolean).join(", ");
  const onDuty = (duty?: Duty) => duty && `on duty at ${names.town(duty.box)} ${dutyTerm(duty)}`;
  const columns = groupBy(units, ({ position }) => `${position.box} ${position.voyage?.to}`).flatMap(([, column]) =>
    column.slice(0, 1).map(
      ({ position }): Mark => ({
        kind: "imperial",
        box: position.box,
        sailingTo: position.voyage?.to,
        boundFor: [...new Set(column.flatMap((unit) => goal(unit) ?? []))],
        text: `${column.length}`,
        lines: column.map((unit) => {
          const to = goal(unit);
          return notes(
            names.unit(unit.id),
            unit.figures > 0 && counted(unit.figures, "figure"),
            onDuty(unit.duty),
            unit.position.voyage && names.position(unit.position),
            unit.inside && "inside the walls",
            to && `bound for ${names.town(to)}`,
          );
        }),
      }),
    ),
  );
  const { position, bound_for } = fleet;
  const line = notes(
    "The fleet",
    onDuty(fleet.duty),
    position.voyage && names.position(position),
    bound_for && `bound for ${names.town(bound_for)}`,
  );
  return [
    ...columns,
    {
      kind: "fleet",
      box: position.box,
      sailingTo: position.voyage?.to,
      boundFor: bound_for ? [bound_for] : [],
      text: "F",
      lines: [line],
    },
  ];
}

function ownMarks({ view, names }: Game): Mark[] {
  return view.sides.flatMap(({ area, army, planned }) =>
    planned.forces.map(({ id, box, strength, inside }) => ({
      kind: "own",
      box,
      cameFrom: army.forces.find((force) => force.id === id)?.box,
      text: `${Object.values(strength).reduce((sum, figures) => sum + figures, 0)}`,
      lines: [
        `Secret: ${names.sideOf(area)}, force ${id}: ${names.strength(strength)}${inside ? ", inside the walls" : ""}`,
      ],
    })),
  );
}

function enemyMarks({ view, names }: Game): Mark[] {
  return view.politics.flatMap(({ area, rising }) => {
    if (!rising) return [];
    const side = names.sideOf(area);
    const sighted = ({ box, month, present, strength }: Sighting): Mark => ({
      kind: present ? "sighting" : "empty",
      box,
      text: present ? "?" : "0",
      lines: [
        `${side} ${present ? "seen" : "not found"} in ${monthName(month)}${strength ? `: ${names.strength(strength)}` : ""}`,
      ],
    });
    const known = view.sides.some((led) => led.area === area)
      ? []
      : [...new Set([...rising.garrisons, ...rising.counters])];
    const standing = (box: string): Mark => ({
      kind: "native",
      box,
      text: "N",
      lines: [`${side} ${rising.garrisons.includes(box) ? "hold the walls" : "are here"}`],
    });
    return [...known.map(standing), ...rising.sightings.map(sighted)];
  });
}

const fortMarks = ({ view }: Game): Mark[] =>
  Object.entries(view.empire.structures.forts).map(([box, size]) => ({
    kind: "fort",
    box,
    text: "Ft",
    lines: [`${inWords(size)} fort`],
  }));

export const openLanes = ({ view, scenario }: Game) =>
  scenario.map.sea_lanes.filter(({ opened_by }) => !opened_by || view.empire.played_out.includes(opened_by));

export const marksOn = (game: Game): Mark[] => [
  ...imperialMarks(game),
  ...fortMarks(game),
  ...ownMarks(game),
  ...enemyMarks(game),
];
