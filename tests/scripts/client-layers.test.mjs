import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { fileURLToPath } from "node:url";

const script = fileURLToPath(new URL("../../scripts/check-layers", import.meta.url));

/** Checks a client of these files. Gives the exit status, and the files that were blamed. */
function check(files) {
  const tree = mkdtempSync(join(tmpdir(), "client-layers-"));
  try {
    for (const [file, text] of Object.entries(files)) {
      const path = join(tree, "web-client/src", file);
      mkdirSync(dirname(path), { recursive: true });
      writeFileSync(path, text);
    }
    const { status, stderr } = spawnSync(script, [tree], { encoding: "utf8" });
    return { status, blamed: Array.from(stderr.matchAll(/^web-client\/src\/(\S+):/gm), ([, file]) => file) };
  } finally {
    rmSync(tree, { recursive: true });
  }
}

const oneWay = {
  "app/shell.tsx": 'import { Page } from "../features/desk/page";',
  "features/desk/page.tsx": 'import { Card } from "../house/card";',
  "features/house/card.tsx": 'import { Entry } from "../log/entry";',
  "features/log/entry.tsx": 'import { useGame } from "../../game/game";',
  "game/game.ts": 'import { useLoad } from "../ui/load"; import { useState } from "preact/hooks";',
  "ui/load.ts": 'import type { View } from "../net/protocol";',
};

test("the client's imports may run from app down to net, and one way between features", () => {
  assert.deepEqual(check(oneWay), { status: 0, blamed: [] });
});

test("an import from a higher layer is refused, even of a type", () => {
  const planted = { "game/names.ts": 'import type { Page } from "../features/desk/page";' };
  assert.deepEqual(check({ ...oneWay, ...planted }), { status: 1, blamed: ["game/names.ts"] });
});

test("a cycle of features is refused, though no file imports itself", () => {
  const planted = { "features/log/news.ts": 'export { score } from "../desk/scores";' };
  assert.deepEqual(check({ ...oneWay, ...planted }), {
    status: 1,
    blamed: ["features/desk/page.tsx", "features/house/card.tsx", "features/log/news.ts"],
  });
});

test("a file outside the layers is refused", () => {
  const planted = { "features/loose.ts": "", "misc/helpers.ts": "" };
  assert.deepEqual(check({ ...oneWay, ...planted }), { status: 1, blamed: Object.keys(planted) });
});
