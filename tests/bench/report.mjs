function figure(value, unit) {
  if (!Number.isFinite(value)) return "";
  const digits = value >= 100 ? { maximumFractionDigits: 0 } : { maximumSignificantDigits: 3 };
  return [value.toLocaleString("en-GB", digits), unit].filter(Boolean).join(" ");
}

const result = (met) => (met ? "Met" : "**Missed**");

function target(words, limit, unit, value, meets) {
  if (limit === undefined || !Number.isFinite(value)) return ["", ""];
  return [`${words} ${figure(limit, unit)}`, result(meets(value, limit))];
}

const atLeast = (limit, unit, value) => target("At least", limit, unit, value, (a, b) => a >= b);
const atMost = (limit, unit, value) => target("At most", limit, unit, value, (a, b) => a <= b);

const kinds = (heading) => ({
  headings: [heading, "Processor", "Until all are told"],
  cells: ({ kind, note, processorMs, wallMs, atMost: limit }) => [
    [`\`${kind}\``, note].filter(Boolean).join(", "),
    figure(processorMs, "ms"),
    figure(wallMs, "ms"),
    ...atMost(limit, "ms", processorMs),
  ],
});

/** A row names its table, or else belongs to `others`. */
const tables = {
  rates: {
    headings: ["Measure", "Commands a second", "boardgame.io", "Ratio", "Processor, each", "Sent, each"],
    cells: ({ measure, rate, rivalRate, processorMs, bytes, atLeast: limit }) => [
      measure,
      figure(rate),
      figure(rivalRate),
      figure(rate / rivalRate, "×"),
      figure(processorMs, "ms"),
      figure(bytes / 1000, "kB"),
      ...atLeast(limit, "×", rate / rivalRate),
    ],
  },
  others: {
    headings: ["Measure", "Figure", "Against", "Ratio"],
    cells: ({ measure, value, against, unit, atMost: limit, atLeast: least, ratioAtMost }) => [
      measure,
      figure(value, unit),
      figure(against, unit),
      figure(value / against, "×"),
      ...(ratioAtMost
        ? atMost(ratioAtMost, "×", value / against)
        : least
          ? atLeast(least, unit, value)
          : atMost(limit, unit, value)),
    ],
  },
  small: kinds("Standard scenario, with the army marching"),
  large: kinds("At every limit"),
};

export function markdownTables(rows) {
  const line = (cells) => `| ${cells.join(" | ")} |`;
  const print = ([name, { headings, cells }]) => {
    const own = rows.filter(({ table = "others" }) => table === name);
    const all = [...headings, "Target", "Result"];
    return own.length ? [[line(all), `|${"---|".repeat(all.length)}`, ...own.map(cells).map(line)].join("\n")] : [];
  };
  return Object.entries(tables).flatMap(print).join("\n\n");
}
