import type { Game } from "../../game/game";
import { withBanners } from "../../game/names";
import type { Duty, Position } from "../../net/protocol";
import { counted, dutyTerm, inWords, monthName } from "../../ui/format";
import { besieged, goalOf } from "./marks";

const notes = (...parts: (string | false | undefined)[]) => parts.filter(Boolean).join(", ");

function imperialLines({ view, names }: Game, box: string) {
  const { units, fleet } = view.empire;
  const orders = view.commands.flatMap((command) => command.orders);
  const doing = ({ duty, position, inside }: { duty?: Duty; position: Position; inside?: boolean }, goal?: string) => [
    duty && `on duty at ${names.town(duty.box)} ${dutyTerm(duty)}`,
    position.voyage && names.position(position),
    inside && "inside the walls",
    goal && `bound for ${names.town(goal)}`,
  ];
  return [
    ...units
      .filter(({ position }) => position.box === box)
      .map((unit) =>
        notes(
          names.unit(unit.id),
          unit.figures > 0 && counted(unit.figures, "figure"),
          ...doing(unit, goalOf(unit, orders)),
        ),
      ),
    fleet.position.box === box && notes("The fleet", ...doing(fleet, fleet.bound_for)),
  ];
}

const ownLines = ({ view, names }: Game, box: string) =>
  view.sides.flatMap(({ area, planned }) =>
    planned.forces
      .filter((force) => force.box === box)
      .map(({ id, strength, inside, name, leader }) =>
        notes(
          `Secret: ${names.sideOf(area)}, ${withBanners(`force ${id}`, [{ name, leader }])}: ${names.strength(strength)}`,
          inside && "inside the walls",
        ),
      ),
  );

const enemyLines = ({ view, names }: Game, box: string) =>
  view.politics.flatMap(({ area, rising }) => {
    if (!rising) return [];
    const side = names.sideOf(area);
    const standing = rising.garrisons.includes(box) ? "hold the walls" : rising.counters.includes(box) && "are here";
    return [
      standing && !view.sides.some((led) => led.area === area) && `${side} ${standing}`,
      ...rising.sightings
        .filter((sighting) => sighting.box === box)
        .map(
          ({ month, present, strength, banners }) =>
            `${side} ${present ? "seen" : "not found"} in ${monthName(month)}${strength ? `: ${withBanners(names.strength(strength), banners)}` : ""}`,
        ),
    ];
  });

/** In words, all that the map shows at a box. */
export function linesAt(game: Game, box: string) {
  const { view } = game;
  const fort = view.empire.structures.forts[box];
  return [
    ...ownLines(game, box),
    ...imperialLines(game, box),
    fort && `${inWords(fort)} fort`,
    ...enemyLines(game, box),
    besieged(view).includes(box) && "Under siege",
    view.battles.some(({ engagement }) => engagement.box === box) && `A battle in ${view.calendar.month_name}`,
  ].filter((line): line is string => Boolean(line));
}
