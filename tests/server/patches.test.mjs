import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { immutableJSONPatch } from "immutable-json-patch";
import { Seat, settle } from "../support/seat.mjs";
import { tokenOf, Visitor } from "../support/visitor.mjs";
import { sharedPostgres } from "./setup.mjs";

const enter = (entry) => ({ kind: "enter_at_table", battle: 1, turn: 1, entry });
const muster = (party, people, figures) => enter({ kind: "muster", party, people, arm: "infantry", figures });

function tablesOf({ frames }) {
  let tables;
  for (const { view, sections, patches } of frames) {
    tables = (view ?? sections)?.tables ?? tables;
    if (patches) tables = immutableJSONPatch(tables, patches.tables);
  }
  return tables;
}

describe("patches", () => {
  const shared = sharedPostgres();

  it("follow the change for a socket that asks for them, and never reach one that does not", async (t) => {
    const { server } = await shared.serve(t, { demo: 0 });
    const owner = await Visitor.signUp(server, server.ownerToken, "Owner");
    const links = await owner.ok("POST", "/api/tables", { name: "Omdurman" });
    const hello = { campaign: links.table, token: tokenOf(links.imperial) };
    const plain = await Seat.open(server, hello);
    await plain.play(muster("imperial", "british", 2000));
    const patient = await Seat.connect(server);
    await patient.hello({ ...hello, patches: true });

    await plain.play(muster("native", "dervish", 2000));
    await plain.play(enter({ kind: "lose", piece: 7, fallen: 3 }));
    await settle([plain, patient]);
    const lastUpdate = ({ frames }) => JSON.stringify(frames.findLast(({ type }) => type === "update"));
    assert.ok(lastUpdate(plain).length > 100_000);
    assert.ok(lastUpdate(patient).length < 3000, lastUpdate(patient));

    await plain.play({ kind: "take_back", battle: 1, entry: 3 });
    await plain.play({ kind: "take_back", battle: 1, entry: 2 });
    await settle([plain, patient]);
    assert.deepEqual(tablesOf(patient), plain.view.tables);
    assert.ok(plain.frames.every(({ patches }) => !patches));
  });
});
