import { warInTheSudan } from "../../support/dispute.mjs";

/** Four garrisons stay behind, to be attacked in these boxes. */
export const battlefields = ["sudan_8", "sudan_7", "sudan_9", "sudan_6"];

function natives(scenario) {
  const { side } = scenario.areas.find(({ id }) => id === "sudan");
  return scenario.sides.find(({ id }) => id === side);
}

function standard() {
  const scenario = JSON.parse(Buffer.from(warInTheSudan(), "base64"));
  scenario.deployment.push(...battlefields.slice(1).map((box) => ({ box, troop: "egyptian_infantry", units: 1 })));
  // The levy whose orders are timed must be enough for every battlefield, on any dice.
  natives(scenario).reinforcement = Array(6).fill({ infantry: 60, cavalry: 10 });
  return scenario;
}

/** Adds a grid of boxes, with one corner next to home. */
function growMap({ map, home }, boxes) {
  const [width, count] = [30, boxes - map.boxes.length];
  const id = (index) => `plain_${index + 1}`;
  const beside = (at) => [at - width, at + width, at % width ? at - 1 : -1, (at + 1) % width ? at + 1 : -1];
  const grid = Array.from({ length: count }, (_, at) => ({
    id: id(at),
    name: `Plain ${at + 1}`,
    region: "plain",
    latitude: 62 - Math.floor(at / width),
    longitude: 5 + 2 * (at % width),
    terrain: at % 7 ? "clear" : "rough",
    neighbours: beside(at)
      .filter((other) => other >= 0 && other < count)
      .map(id),
  }));
  grid[0].neighbours.push(home);
  map.boxes.find((box) => box.id === home).neighbours = [id(0)];
  map.regions.push({ id: "plain", name: "The Plain" });
  map.boxes.push(...grid);
}

function largest() {
  const scenario = standard();
  growMap(scenario, 1000);
  const wanting = 400 - scenario.deployment.reduce((total, { units }) => total + units, 0);
  // One to a box, so that no two marches share a start.
  for (let unit = 1; unit <= wanting; unit++) {
    scenario.deployment.push({ box: `plain_${unit}`, troop: "british_infantry", units: 1 });
  }
  natives(scenario).mobilisation = Array(6).fill({ infantry: 500, cavalry: 50 });
  return scenario;
}

/** A latecomer joins the `founders` before anything but the election is timed. */
export const sizes = {
  small: { scenario: standard, founders: 10, motions: 0, pieces: 0 },
  large: { scenario: largest, founders: 19, motions: 200, pieces: 300 },
};
