import { useLayoutEffect, useState } from "preact/hooks";
import type { ViewField } from "../../net/protocol";
import type { Course } from "./chart";
import { amended, isGiven, orderOf, ownBody, placedAnew, tasked } from "./orders";
import { distance, inch, type Point, within } from "./plane";
import { type Sheet, useSheet } from "./use-sheet";

export const scopeOf = ({ sight }: Sheet, body?: number) => sight.scopes.find((scope) => scope.body === body);

export const markerOf = ({ sight }: Sheet, body?: number) => sight.markers.find(({ id }) => id === body);

/** Boats lie where the river puts them. */
export const isDeploying = (sheet: Sheet, body: number) => sheet.sight.round === 0 && !ownBody(sheet, body)?.flotilla;

function coursesOf(sheet: Sheet, chosen?: number): Course[] {
  const marches = sheet.routes.map(({ body, path, end }) => {
    const given = isGiven(sheet, body);
    return { body, path, end: given || body === chosen ? end : undefined, look: given ? "given" : "staff" };
  });
  const aims = (sheet.sight.own?.bodies ?? []).flatMap(({ id, at }) => {
    const { task, target } = orderOf(sheet, id);
    const aim = task !== "charge" && markerOf(sheet, target);
    return aim && scopeOf(sheet, id) ? [{ body: id, path: [at, aim.at], look: "aim" }] : [];
  });
  return [...marches, ...aims];
}

function commandingOf(sheet: Sheet, picked: number | undefined, choose: (body: number | undefined) => void) {
  const { sight } = sheet;
  const chosen = markerOf(sheet, picked)?.id;
  const scope = scopeOf(sheet, chosen);
  const commanded = sheet.offer && scope?.tasks.length && sheet.isMine(scope.body) ? scope.body : undefined;

  /** In the deployment, a place on the side's own ground is where the body starts. Any other is where it goes. */
  function sendTo(body: number, place: Point) {
    const zone = sight.layout[`${sight.party ?? "imperial"}_zone`];
    const at = within(zone, place);
    const starts = isDeploying(sheet, body) && distance(at, place) < inch;
    sheet.change(starts ? placedAnew(sheet, body, { at }) : tasked(sheet, body, { task: "go", to: place }));
  }
  const charge = (body: number, target: number) => sheet.change(tasked(sheet, body, { task: "charge", target }));
  const fireAt = (body: number, target?: number) =>
    sheet.change(
      orderOf(sheet, body).task === "charge"
        ? tasked(sheet, body, { task: "hold", target })
        : amended(sheet, body, { target }),
    );

  function tap(place: Point, body?: number) {
    if (!commanded || (body && ownBody(sheet, body))) choose(body === chosen ? undefined : body);
    else if (!body) sendTo(commanded, place);
    else if (scope?.tasks.includes("charge")) charge(commanded, body);
    else fireAt(commanded, body);
  }
  return { sheet, chosen, commanded, choose, tap, sendTo, charge, fireAt, courses: coursesOf(sheet, chosen) };
}

export type Commanding = ReturnType<typeof commandingOf>;

/** The commander's hand on the field: which body he has picked up, and what his next tap will do to it. */
export function useCommanding(field: ViewField | undefined) {
  const sheet = useSheet(field);
  const [picked, choose] = useState<number>();
  useLayoutEffect(() => choose(undefined), [field?.sight.round]);
  return sheet && commandingOf(sheet, picked, choose);
}
