// Cuts a scenario down to some of its theatres.
import type { Box, Post, Scenario } from "../../net/protocol";
import { listed } from "../../ui/format";
import { freshId, mentionsIn, type Part } from "./format";
import { withoutLooseEnds } from "./prune";

const idsOf = (items: { id: string }[]) => new Set(items.map(({ id }) => id));
const isEmpty = (fields: object) => Object.keys(fields).length === 0;

/** For each box, the one before it on the quickest way from home. */
function waysFromHome({ home, map, tables }: Scenario, withCardsLanes: boolean) {
  const boxes = new Map(map.boxes.map((box) => [box.id, box]));
  const lanes = map.sea_lanes.filter(({ opened_by }) => withCardsLanes || !opened_by);
  const stepsFrom = ({ id, neighbours, rails }: Box): [string, number][] => [
    ...neighbours.map((to): [string, number] => [
      to,
      tables.movement[rails.includes(to) ? "rail" : (boxes.get(to)?.terrain ?? "clear")],
    ]),
    ...lanes.flatMap(({ from, to, days }): [string, number][] =>
      from === id ? [[to, days]] : to === id ? [[from, days]] : [],
    ),
  ];
  const days = new Map([[home, 0]]);
  const before = new Map<string, string>();
  const waiting = new Set([home]);
  for (const id of waiting) {
    waiting.delete(id);
    const box = boxes.get(id);
    for (const [to, step] of box ? stepsFrom(box) : []) {
      const total = (days.get(id) ?? 0) + step;
      if (total >= (days.get(to) ?? Number.POSITIVE_INFINITY)) continue;
      days.set(to, total);
      before.set(to, id);
      waiting.add(to);
    }
  }
  return before;
}

const withBoxes = (scenario: Scenario, boxes: Box[]): Scenario => ({ ...scenario, map: { ...scenario.map, boxes } });

/** These boxes, and as many others as join each to home. The `goals` keep their quickest ways, canals or none. */
function joinedToHome(whole: Scenario, wanted: Set<string>, goals: string[]) {
  const kept = new Set(wanted);
  const keepWay = (ways: Map<string, string>, to: string | undefined) => {
    for (let box = to; box; box = ways.get(box)) kept.add(box);
  };
  const ways = waysFromHome(whole, false);
  for (const each of [ways, waysFromHome(whole, true)]) for (const goal of goals) keepWay(each, goal);
  const cutOff = () => {
    const boxes = whole.map.boxes.filter(({ id }) => kept.has(id));
    const reached = waysFromHome(withBoxes(whole, boxes), false);
    return boxes.find(({ id }) => id !== whole.home && ways.has(id) && !reached.has(id));
  };
  for (let box = cutOff(); box; box = cutOff()) keepWay(ways, box.id);
  return kept;
}

/** Without the other theatres' lands, sides and posts. What mentions them is still there. */
function withOnly(whole: Scenario, theatres: string[]): Scenario {
  const { map, home } = whole;
  const areas = whole.areas.filter(({ theatre }) => theatres.includes(theatre));
  const [areaIds, sides] = [idsOf(areas), new Set(areas.map(({ side }) => side))];
  const homeRegion = map.boxes.find(({ id }) => id === home)?.region;
  const regions = map.regions.filter(
    ({ id, area, theatre }) =>
      id === homeRegion || (area && areaIds.has(area)) || (theatre ? theatres.includes(theatre) : !area),
  );
  const regionIds = idsOf(regions);
  const serves = ({ rank, theatre }: Post) => rank === "premier" || !theatre || theatres.includes(theatre);
  return {
    ...whole,
    areas,
    sides: whole.sides.filter(({ id }) => sides.has(id)),
    posts: whole.posts.filter(serves),
    map: {
      ...map,
      theatres: map.theatres.filter(({ id }) => theatres.includes(id)),
      regions,
      boxes: map.boxes.filter(({ region }) => regionIds.has(region)),
    },
  };
}

/** The auxiliaries who still have a part to play, and all others. */
function nationalitiesIn(format: Part, narrow: Scenario, whole: Scenario) {
  const { nationalities, troops } = whole;
  const boxes = idsOf(narrow.map.boxes);
  // With every depot at home, no troops are lost with theirs.
  const atHome = nationalities.map((each) => ({ ...each, depot: whole.home }));
  const rest = { ...withoutLooseEnds(format, { ...narrow, nationalities: atHome }), troops: [] };
  const [named, used] = [mentionsIn(format, rest, "nationality"), mentionsIn(format, rest, "troop")];
  for (const troop of troops) if (used.has(troop.id)) named.add(troop.nationality);
  return nationalities.filter(({ id, auxiliary, depot }) => !auxiliary || named.has(id) || boxes.has(depot));
}

/** Every side keeps a leader, and the Empire a general. */
function postsFor({ posts, sides, map }: Scenario): Post[] {
  const hasCharge = ({ rank, nationalities, sides }: Post) =>
    rank === "auxiliary" ? nationalities.length > 0 : rank !== "native" || sides.length > 0;
  const kept = posts.filter(hasCharge);
  const add = (post: Pick<Post, "title" | "rank" | "theatre" | "sides">) =>
    kept.push({ id: freshId("post", idsOf(kept)), nationalities: [], ...post });
  const [theatre] = map.theatres;
  if (theatre && !kept.some(({ rank }) => rank === "general"))
    add({ title: `General in ${theatre.name}`, rank: "general", theatre: theatre.id, sides: [] });
  for (const { id, name } of sides) {
    if (!kept.some((post) => post.sides.includes(id)))
      add({ title: `Leader of the ${name}`, rank: "native", sides: [id] });
  }
  return kept;
}

/** At least one of the theatres must hold an area. */
export function keepTheatres(format: Part, whole: Scenario, theatres: string[]): Scenario {
  const narrow = withOnly(whole, theatres);
  const nationalities = nationalitiesIn(format, narrow, whole);
  const inTheatres = idsOf(narrow.map.regions.filter(({ theatre, area }) => theatre || area));
  const own = idsOf(narrow.map.boxes);
  const garrisoned = new Set([...whole.deployment, ...(whole.opening?.units ?? [])].map(({ box }) => box));
  // A far sea station stays only if it is on the way.
  const wanted = narrow.map.boxes.filter(
    ({ id, region, neighbours }) => inTheatres.has(region) || neighbours.length > 0 || garrisoned.has(id),
  );
  const goals = [whole.home, ...narrow.areas.map(({ capital }) => capital), ...nationalities.map(({ depot }) => depot)];
  const kept = joinedToHome(whole, idsOf(wanted), goals);
  const region = whole.map.boxes.find(({ id }) => id === whole.home)?.region ?? "";
  const boxes = whole.map.boxes
    .filter(({ id }) => kept.has(id))
    .map((box) => (own.has(box.id) ? box : { ...box, region, number: undefined }));
  const isOwn = ({ box }: { box: string }) => own.has(box);
  const toldOfOthers = ({ modifiers, effects }: Scenario["cards"][number]) =>
    effects.length === 0 && !isEmpty(modifiers) && !narrow.areas.some(({ id }) => id in modifiers);
  const inEmpire = narrow.areas.find(({ independent }) => !independent) ?? narrow.areas[0];
  const result = withoutLooseEnds(format, {
    ...withBoxes(narrow, boxes),
    name: listed(narrow.map.theatres.map(({ name }) => name)).slice(0, 80),
    about: undefined,
    nationalities,
    areas: narrow.areas.map((area) => (area === inEmpire ? { ...area, independent: false } : area)),
    cards: whole.cards.filter((card) => !toldOfOthers(card)),
    deployment: whole.deployment.filter(isOwn),
    opening: whole.opening && { ...whole.opening, units: whole.opening.units?.filter(isOwn) },
  });
  return withoutLooseEnds(format, { ...result, posts: postsFor(result) });
}
