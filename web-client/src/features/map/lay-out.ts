import type { Box, ViewReachable } from "../../net/protocol";
import { counted, inHalves } from "../../ui/format";
import type { Frame } from "./frame";
import type { Geography } from "./geography";
import { distance, geometryOf, lengthOf, type Point, partWayAlong } from "./geometry";
import { LabelLayout, type Rectangle, type Words } from "./label-layout";
import type { Move, Scene } from "./scene";
import { standCounters } from "./stacks";
import { territoriesOf } from "./territories";

/** What is being planned, pointed out or played back on the map. */
export type Plan = {
  chosen?: string;
  from?: string;
  reach?: ViewReachable[];
  routes?: string[][];
  ringed?: string[];
  /** Draws the roads, waterways and sea lanes, as they are for anything that is picked up. */
  links?: boolean;
  moves?: Move[];
  /** Given while the moves are being made, and called when they have been. */
  onMoved?(): void;
  /** Names the areas before anything else, and no town. */
  political?: boolean;
};

export type Drawing = { scene: Scene; frame: Frame; geography?: Geography; plan: Plan };
export type Layout = ReturnType<typeof layOut>;

const townsFromPx = 26;
const roomyFromPx = 95;
const spreadFromPx = 170;

/** Writes each area's name on its own land, as large and as fully as there is room for. */
function nameAreas(sheet: LabelLayout, { scene, frame, geography, plan }: Drawing, close: boolean) {
  const { scenario } = scene;
  const { at, usualRoad } = geometryOf(scenario);
  const { boxAt } = territoriesOf(scenario, geography);
  const areaOf = new Map(scenario.map.regions.map(({ id, area }) => [id, area ?? id]));
  const areaAt = (point: Point) => areaOf.get(boxAt(frame.onMap(point))?.region ?? "");
  const step = Math.max(9, (usualRoad * frame.scale) / 4);
  const around = [0, 1, -1, 2, -2].flatMap((x) => [0, 1, -1, 2, -2].map((y): Point => [x * step, y * step]));
  for (const { area, level, status, independent } of [...scene.politics].sort((a, b) => b.level - a.level)) {
    const towns = scenario.map.boxes
      .filter(({ region }) => areaOf.get(region) === area)
      .map(({ id }) => frame.onScreen(at(id)))
      .filter((point) => sheet.shows(point));
    const mean = (axis: 0 | 1) => towns.reduce((sum, point) => sum + point[axis], 0) / towns.length;
    const middle: Point = [mean(0), mean(1)];
    const places = [middle, ...towns.filter((_, index) => index % Math.ceil(towns.length / 12) === 0)]
      .flatMap(([x, y]) => around.map(([across, down]): Point => [x + across, y + down]))
      .filter(() => towns.length > 0)
      .sort((a, b) => distance(a, middle) - distance(b, middle));
    const inland = places.filter((place) => areaAt(place) === area);
    const keepsOffOthers = ([x, y]: Point, width: number) =>
      [-0.45, -0.2, 0, 0.2, 0.45].every((part) => (areaAt([x + part * width, y]) ?? area) === area);
    const liesWithin = ([x, y]: Point, width: number) =>
      [-0.42, -0.2, 0.2, 0.42].every((part) => areaAt([x + part * width, y]) === area);
    const name = scenario.areas.find(({ id }) => id === area)?.name ?? "";
    const standing = level > 0 ? `${status} (${level})` : independent && close ? "independent" : "";
    const large: Words[] = [[name, "area"], ...(standing ? [[standing, "standing"] as Words] : [])];
    const small: Words[] = [[name, "small-area"], ...(standing ? [[standing, "remark"] as Words] : [])];
    if (close && sheet.upon(large, inland, liesWithin)) continue;
    if (sheet.upon(small, inland, keepsOffOthers)) continue;
    if (level > 0 || plan.political) sheet.upon(small, places, keepsOffOthers);
  }
}

/** Decides what goes where, in order of importance. `covered` is what lies over the map. */
export function layOut(drawing: Drawing, covered: Rectangle[] = []) {
  const { scene, frame, geography, plan } = drawing;
  const { scenario, marks } = scene;
  const { at, way, standing, usualRoad } = geometryOf(scenario);
  const spot = (box: string) => frame.onScreen(at(box));
  const roadPx = usualRoad * frame.scale;
  const close = roadPx >= townsFromPx;
  const sheet = new LabelLayout(frame.size);
  const capitals = new Set(scenario.areas.map((area) => area.capital));
  const held = new Set(marks.map(({ box }) => box));
  const walled = new Set(marks.filter(({ kind }) => kind === "fort" || kind === "siege").map(({ box }) => box));
  const ends = plan.routes?.flatMap((route) => [route[0], route.at(-1)]) ?? [];
  const pointedOut = new Set([plan.chosen, plan.from, ...ends, ...(plan.ringed ?? [])]);
  const rank = ({ id, city, port }: Box) =>
    pointedOut.has(id) ? 4 : capitals.has(id) ? 3 : held.has(id) ? 2 : Number(city || port);
  const isStation = (box: Box) => box.number === undefined && box.neighbours.length === 0;
  const boxes = scenario.map.boxes
    .filter((box) => !plan.political && (close || isStation(box) || pointedOut.has(box.id)))
    .filter(({ id }) => sheet.shows(spot(id)))
    .sort((a, b) => rank(b) - rank(a));
  const gapAt = (box: string) => (!close ? 3 : walled.has(box) ? 10 : 7);
  const days = new Map(plan.reach?.map((each) => [each.box, each.days]));
  const nameTowns = (wanted: (box: Box) => boolean) => {
    for (const box of boxes.filter(wanted)) {
      const text = days.get(box.id) ? `${box.name} ${inHalves(days.get(box.id) ?? 0)}d` : box.name;
      const style = close && capitals.has(box.id) ? "capital" : "town";
      sheet.beside([text, style], spot(box.id), { box: box.id, gap: gapAt(box.id) - 1, urgent: rank(box) >= 2 });
    }
  };

  for (const space of covered) sheet.reserve(space);
  for (const [x, y] of boxes.filter(() => close).map(({ id }) => spot(id)))
    sheet.spare({ x: x - 3, y: y - 3, width: 6, height: 6 });
  standCounters(sheet, marks, ({ box, sailingTo }) => frame.onScreen(standing(box, sailingTo)), {
    ...{ close, gapAt },
    spread: (box) => roadPx >= spreadFromPx || box === plan.from,
  });
  nameTowns((box) => rank(box) >= (close ? 2 : 4));
  const inReach = (box: Box) => close && rank(box) < 2 && days.has(box.id);
  nameTowns(inReach);
  const roomy = roadPx >= roomyFromPx;
  if (!roomy) nameAreas(sheet, drawing, close);
  nameTowns((box) => (close ? rank(box) < 2 && !inReach(box) : rank(box) < 4 && isStation(box) && frame.scale > 0.2));
  if (roomy) nameAreas(sheet, drawing, close);
  for (const lane of plan.links ? scene.lanes : []) {
    const points = way(lane.from, lane.to).map(frame.onScreen);
    if (lengthOf(points) > 70) sheet.upon([[counted(lane.days, "day"), "remark"]], [partWayAlong(points)]);
  }
  const waters = geography?.waters.filter(({ scale }) => frame.scale >= scale) ?? [];
  for (const { name, at: place } of waters) {
    if (!sheet.labels.some(({ text }) => text === name)) sheet.upon([[name, "water"]], [frame.onScreen(place)]);
  }
  return { sheet, boxes, close, radius: Math.min(3.6, 1.3 + roadPx / 22) };
}
