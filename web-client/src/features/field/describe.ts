// A body and its order, in words.
import { tactics } from "../../game/plans";
import type { FieldMarker } from "../../net/protocol";
import { counted } from "../../ui/format";
import { squareOf } from "./grid";
import { orderOf } from "./orders";
import { distance } from "./plane";
import { markerOf, scopeOf } from "./use-commanding";
import type { Sheet } from "./use-sheet";
import { compassPoint, covers, firings, formations, inInches, postures, tasks } from "./words";

const told = (parts: (string | false | undefined | 0)[]) => parts.filter(Boolean).join(", ");

export function stateOf(sheet: Sheet, marker: FieldMarker) {
  const { id, figures, mustered, boats, guns, formation, posture, at, facing } = marker;
  const cover = scopeOf(sheet, id)?.cover;
  const men = mustered > figures ? `${figures} of ${mustered} figures` : counted(figures, "figure");
  return `${told([
    boats ? counted(boats, "boat") : `${men} in ${formations[formation].toLowerCase()}`,
    marker.mounted && "mounted",
    guns && counted(guns, "gun"),
    marker.machine_gun && "a machine gun",
    posture !== "standing" && postures[posture],
    cover && cover !== "open" && covers[cover],
    `at ${squareOf(sheet.sight.layout, at)} facing ${compassPoint(facing)}`,
  ])}.`;
}

export function orderInWords(sheet: Sheet, body: number) {
  const { task, to, target, formation, facing, fire, burst } = orderOf(sheet, body);
  const turns = sheet.worked && sheet.routes.find((route) => route.body === body)?.turns;
  const [from, goal] = [markerOf(sheet, body)?.at, to ?? markerOf(sheet, target)?.at];
  const far = from && goal && inInches(distance(from, goal));
  const plan = sheet.orders.plan ?? sheet.sight.own?.plan;
  const planned = task === "plan" && plan && `${tasks.plan} (${tactics[plan.tactic].toLowerCase()})`;
  const going = to && `Go ${far} to ${squareOf(sheet.sight.layout, to)}`;
  const charging =
    task === "charge" && target && told([`Charge ${markerOf(sheet, target)?.name}`, far && `${far} away`]);
  return `${told([
    going || charging || planned || tasks[task],
    formation && `in ${formations[formation].toLowerCase()}`,
    facing !== undefined && `facing ${compassPoint(facing)}`,
    !charging && target && `fire at ${markerOf(sheet, target)?.name}`,
    fire && fire !== "at_will" && firings[fire].toLowerCase(),
    burst && `bursts of ${burst}`,
  ])}${turns && task !== "plan" ? `: ${counted(turns, "turn")}` : ""}.`;
}
