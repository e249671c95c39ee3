import type { Scenario } from "../../net/protocol";

type Mapped = Pick<Scenario, "map" | "areas">;

export function theatreOfBox({ map }: Mapped, box: string) {
  const region = map.boxes.find(({ id }) => id === box)?.region;
  return map.regions.find(({ id }) => id === region)?.theatre;
}

export const theatreOfArea = ({ areas }: Mapped, area?: string) => areas.find(({ id }) => id === area)?.theatre;

/** All the map's boxes, if there is no such theatre. */
export function boxesOfTheatre({ map }: Pick<Scenario, "map">, theatre?: string) {
  const regions = map.regions.filter((region) => region.theatre === theatre).map(({ id }) => id);
  const boxes = map.boxes.filter((box) => theatre && regions.includes(box.region));
  return boxes.length > 0 ? boxes : map.boxes;
}

/** The theatres that are in arms, the hottest first. */
export function theatresInArms(scenario: Mapped, politics: { area: string; level: number; rising?: unknown }[]) {
  const risen = politics.filter(({ rising }) => rising).sort((a, b) => b.level - a.level);
  return [...new Set(risen.map(({ area }) => theatreOfArea(scenario, area)))];
}

export const everywhere = "the whole Empire";

export const theatreOptions = ({ map }: Pick<Scenario, "map">) => [
  { value: everywhere, label: "The whole Empire" },
  ...map.theatres.map(({ id, name }) => ({ value: id, label: name })),
];
