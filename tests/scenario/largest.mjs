import { romanText } from "./files.mjs";

const mostBytes = 2 ** 20;

/** A scenario with 1,000 boxes, 200 cards and as many links as fit in 1 MiB. `spell` may misspell each link. */
export function largestScenario(spell = (id) => id) {
  const scenario = JSON.parse(romanText);
  const { boxes } = scenario.map;
  const [home] = boxes;
  const count = 1000 - boxes.length;
  const idOf = (index) => `outpost_${(index + count) % count}`;
  const steps = Array.from({ length: 9 }, (_, index) => index + 1);
  for (let index = 0; index < count; index++) {
    const links = steps.flatMap((step) => [idOf(index + step), idOf(index - step)]).map(spell);
    boxes.push({
      id: idOf(index),
      name: `Outpost ${index}`,
      region: home.region,
      latitude: 20 + (index % 30) / 2,
      longitude: Math.floor(index / 30),
      terrain: "clear",
      port: index === 0,
      neighbours: links,
      rails: links,
      rivers: links,
    });
  }
  scenario.map.sea_lanes.push({ from: home.id, to: idOf(0), days: 3 });
  const [card] = scenario.cards;
  while (scenario.cards.length < 200) scenario.cards.push({ ...card, id: `copy_${scenario.cards.length}` });
  return JSON.stringify(scenario).padEnd(mostBytes);
}
