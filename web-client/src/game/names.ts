import type { Banner, Box, Party, Position, Scenario, View } from "../net/protocol";
import type { Option } from "../ui/choices";
import { counted, listed } from "../ui/format";

const byId = <Item extends { id: string }>(items: Item[]) => new Map(items.map((item) => [item.id, item]));

function namer(items: { id: string; name: string }[]) {
  const index = byId(items);
  return (id: string) => index.get(id)?.name ?? id;
}

/** What a side calls a force, and who leads it, as far as it has said. */
export const bannerOf = ({ name, leader }: Banner) => [name, leader && `under ${leader}`].filter(Boolean).join(", ");

export const withBanners = (text: string, banners: Banner[] = []) => {
  const named = banners.map(bannerOf).filter(Boolean);
  return named.length > 0 ? `${text} (${named.join("; ")})` : text;
};

export type Names = ReturnType<typeof namesIn>;

/** Words for the ids of a scenario and, in a campaign, of its view. */
export function namesIn(scenario: Scenario, view?: View) {
  const boxes = byId(scenario.map.boxes);
  const areas = byId(scenario.areas);
  const region = namer(scenario.map.regions);
  const side = namer(scenario.sides);
  const arm = namer(scenario.arms);
  const troop = namer([...scenario.troops, ...scenario.vessels]);
  const seat = namer([
    { id: "organiser", name: "Organiser" },
    { id: "spectator", name: "Spectator" },
    { id: "umpire", name: "Umpire" },
    ...(view?.members ?? []).map((member) => ({ id: member.seat, name: member.name })),
  ]);
  const town = namer(scenario.map.boxes);

  const box = (id: string) => {
    const found = boxes.get(id);
    return found?.number === undefined ? town(id) : `${found.name} (${region(found.region)} ${found.number})`;
  };
  const position = ({ box: at, voyage }: Position) =>
    voyage ? `At sea, ${counted(voyage.left, "day")} from ${town(voyage.to)}` : box(at);
  const sideOf = (area: string) => side(areas.get(area)?.side ?? area);
  const numbered = (id: number, kind: string) => `${troop(kind)} no. ${id}`;
  // The kind and the number are always there, since a name may say anything.
  const unitOf = (id: number, kind: string, name?: string) =>
    name ? `${numbered(id, kind)} (${name})` : numbered(id, kind);
  const unit = (id: number) => {
    const found = view?.empire.units.find((each) => each.id === id);
    return unitOf(id, found?.troop ?? "Unit", found?.name);
  };
  const officer = (id: string) => {
    const general = view?.members.find((member) => member.seat === id)?.general;
    return general ? `${general} (${seat(id)})` : seat(id);
  };

  return {
    area: namer(scenario.areas),
    card: namer(scenario.cards.map(({ id, title }) => ({ id, name: title }))),
    post: namer(scenario.posts.map(({ id, title }) => ({ id, name: title }))),
    ...{ side, sideOf, arm, troop, seat, town, box, region, position, unit, unitOf, numbered, officer },
    party: (party: Party, area: string) => (party === "imperial" ? "Imperial troops" : sideOf(area)),
    seats: (ids: string[]) => ids.map(seat).join(", "),
    officers: (ids: string[]) => ids.map(officer).join(", "),
    boxes: (ids: string[]) => listed(ids.map(box)),
    strength: (strength: Record<string, number>) =>
      listed(scenario.arms.filter(({ id }) => strength[id]).map(({ id, name }) => `${strength[id]} ${name}`)) || "none",
    boxOption: (id: string): Option<string> => ({
      value: id,
      label: box(id),
      group: region(boxes.get(id)?.region ?? ""),
    }),
    boxesIn: (area: string) => boxesIn(scenario, area),
  };
}

export function boxesIn({ map }: Scenario, area: string): Box[] {
  const regions = map.regions.filter((region) => region.area === area).map(({ id }) => id);
  return map.boxes.filter((box) => regions.includes(box.region) || box.shared_with === area);
}
