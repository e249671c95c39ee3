const range = (least, most) => ({ least, most });

/** The ranges in docs/organiser/scenarios.md, by field. Any other number is a modifier or a score. */
const ranges = {
  firearms_percent: range(0, 100),
  wounded_percent: range(0, 100),
  percent_a_point: range(1, 100),
  worth: range(1, 100),
  rounds: range(1, 50),
  up_to: range(1, 120),
  hits_on: range(1, 10),
  gun_fires_as: range(1, 100),
  gun_crew: range(1, 20),
  native_unit: range(5, 100),
  by_ten_figures: range(0, 200),
};

/** Visits every number in a scenario's `tactics`, with its range. */
export function eachLimit(holder, visit, listName) {
  for (const [field, value] of Object.entries(holder)) {
    const name = Array.isArray(holder) ? listName : field;
    if (typeof value === "number") visit(holder, field, ranges[name] ?? range(-20, 20), name);
    if (typeof value === "object") eachLimit(value, visit, name);
  }
}

export const extremes = {
  "their least": () => "least",
  "their most": () => "most",
  "no hurt and no fear": (name) => (/^(morale|hits_on|percent_a_point|rounds)$/.test(name) ? "most" : "least"),
  "great hurt and no fear": (name) => (/(_on|lowest_factor|native_unit)$/.test(name) ? "least" : "most"),
};

export function pushToLimits(tactics, endFor) {
  for (const weapon of tactics.weapons) weapon.ranges.length = 1;
  for (const style of tactics.styles) style.favours = [];
  eachLimit(tactics, (holder, field, limits, name) => {
    holder[field] = limits[endFor(name)];
  });
}
