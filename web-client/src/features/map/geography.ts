import { useEffect, useState } from "preact/hooks";
import type { Frame } from "./frame";
import type { Point } from "./geometry";
import { squaresOver } from "./projection";

/** How the names of the files that `tools/geography.mjs` writes begin. */
declare const GEOGRAPHY: string;

const kinds = ["land", "lakes", "rivers", "deserts", "ranges"] as const;
type Kind = (typeof kinds)[number];
type Water = { name: string; at: Point; scale: number };
type Sheet = Record<Kind, number[][]> & { fineness: number; waters: Water[] };

/** The earth itself, which is the same in every scenario. */
export type Geography = Record<Kind, Point[][]> & { waters: Water[] };

const fineFromScale = 0.75;

const sheetsFor = ({ scale, bounds }: Frame) =>
  scale < fineFromScale ? ["world"] : squaresOver(bounds).map((square) => square.join("_"));

function pointsOf(steps: number[], fineness: number) {
  const points: Point[] = [];
  for (let at = 0, x = 0, y = 0; at < steps.length; at += 2) {
    x += steps[at] ?? 0;
    y += steps[at + 1] ?? 0;
    points.push([x / fineness, y / fineness]);
  }
  return points;
}

function joined(sheets: Sheet[]) {
  // A river is whole in every square that it passes through.
  const linesOf = (kind: Kind) => {
    const lines = sheets.flatMap(({ fineness, [kind]: all }) => all.map((steps) => ({ steps, fineness })));
    const distinct = new Map(lines.map((line) => [`${line.steps.slice(0, 6)} ${line.steps.length}`, line]));
    return [...distinct.values()].map(({ steps, fineness }) => pointsOf(steps, fineness));
  };
  return {
    ...Object.fromEntries(kinds.map((kind) => [kind, linesOf(kind)])),
    waters: sheets.flatMap(({ waters }) => waters),
  } as Geography;
}

const fetched = new Map<string, Promise<Sheet>>();

function fetchSheet(name: string) {
  const read = (response: Response) =>
    response.ok ? response.json() : Promise.reject(new Error("The map could not be fetched."));
  const sheet = fetched.get(name) ?? fetch(`/${GEOGRAPHY}${name}.json`).then(read);
  fetched.set(name, sheet);
  sheet.catch(() => fetched.delete(name));
  return sheet;
}

export const geographyIn = async (frame: Frame) => joined(await Promise.all(sheetsFor(frame).map(fetchSheet)));

/** The last stays until the next has come. With no signal there may be none, and the boxes are drawn on bare paper. */
export function useGeography(frame?: Frame) {
  const [geography, setGeography] = useState<Geography>();
  useEffect(() => {
    let wanted = true;
    if (frame)
      geographyIn(frame).then(
        (found) => wanted && setGeography(found),
        () => {},
      );
    return () => {
      wanted = false;
    };
  }, [frame && `${sheetsFor(frame)}`]);
  return geography;
}
