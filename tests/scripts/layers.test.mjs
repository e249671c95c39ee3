import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { fileURLToPath } from "node:url";

const script = fileURLToPath(new URL("../../scripts/check-layers", import.meta.url));

function check(file, header) {
  const tree = mkdtempSync(join(tmpdir(), "layers-"));
  try {
    mkdirSync(dirname(join(tree, file)), { recursive: true });
    writeFileSync(join(tree, file), `#pragma once\n#include ${header}\n`);
    return spawnSync(script, [tree], { encoding: "utf8" });
  } finally {
    rmSync(tree, { recursive: true });
  }
}

const allowed = [
  ["core/rules/a.cpp", '"core/tactics/b.hpp"'],
  ["core/bots/a.cpp", '"core/view/b.hpp"'],
  ["core/model/a.hpp", "<vector>"],
  ["protocol/codec/a.cpp", "<nlohmann/json.hpp>"],
  ["server/store/a.cpp", "<pqxx/pqxx>"],
  ["server/host/a.cpp", '"protocol/b.hpp"'],
  ["server/api/a.cpp", '"server/host/b.hpp"'],
  ["server/cli/a.cpp", '"tools/cases/b.hpp"'],
];

const refused = [
  ["core/model/a.hpp", '"core/rules/b.hpp"'],
  ["core/rules/a.cpp", '"core/view/b.hpp"'],
  ["core/rules/a.cpp", '"core/rules/../view/b.hpp"'],
  ["core/view/a.cpp", '"protocol/b.hpp"'],
  ["core/tactics/a.cpp", '"core/model/campaign.hpp"'],
  ["core/rules/a.cpp", "<nlohmann/json.hpp>"],
  ["core/rules/a.cpp", "<chrono>"],
  ["core/rules/a.cpp", "<thread>"],
  ["core/rules/a.cpp", "<fstream>"],
  ["core/elsewhere/a.cpp", "<vector>"],
  ["core/bots/a.cpp", '"core/runtime/b.hpp"'],
  ["protocol/frames/a.cpp", '"server/host/b.hpp"'],
  ["protocol/codec/a.cpp", '"protocol/stored/b.hpp"'],
  ["server/host/a.cpp", '"server/api/b.hpp"'],
  ["server/host/a.cpp", '"tools/cases/b.hpp"'],
  ["server/elsewhere/a.cpp", "<vector>"],
  ["tools/cases/a.cpp", '"server/host/b.hpp"'],
  ["server/host/a.cpp", "<pqxx/pqxx>"],
];

for (const [file, header] of allowed) {
  test(`${file} may include ${header}`, () => {
    const { status, stderr } = check(file, header);
    assert.equal(status, 0, stderr);
  });
}

for (const [file, header] of refused) {
  test(`${file} may not include ${header}`, () => {
    const { status, stderr } = check(file, header);
    assert.equal(status, 1);
    assert.ok(stderr.startsWith(`${file}:2:${header.slice(1, -1)}: `), stderr);
  });
}
