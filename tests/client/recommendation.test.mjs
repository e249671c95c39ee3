import assert from "node:assert/strict";
import { test } from "node:test";
import { importClient } from "./source.mjs";

const { recommendedFor } = await importClient("features/lobby/recommendation.ts");

const listing = (id, least_players, most_players, battles_a_year) => ({
  id,
  outline: { about: { least_players, most_players, battles_a_year } },
});

test("a club is recommended the closest fit that fights often, or the nearest if none fits", () => {
  const listings = [
    listing("quiet", 2, 5, 2),
    listing("small", 2, 6, 9),
    listing("middling", 2, 8, 10),
    listing("large", 5, 10, 12),
    { id: "undescribed", outline: {} },
  ];
  assert.deepEqual(
    [2, 6, 7, 10, 14].map((members) => recommendedFor(members, listings).id),
    ["small", "small", "middling", "large", "large"],
  );
});
