import assert from "node:assert/strict";
import { Seat } from "../../support/seat.mjs";
import { tokenOf, Visitor } from "../../support/visitor.mjs";
import { startDespatchBox } from "../support/servers.mjs";

const pieces = 296;
const enter = (seat, entry) => seat.play({ kind: "enter_at_table", battle: 1, turn: 1, entry });

async function offered(seat, kind, piece) {
  const { result } = await seat.query({ kind: "table_offers", battle: 1, piece });
  return result.offers.find((offer) => offer.kind === kind).suggestion;
}

/** Resolves to a phone that counts the bytes that come after its welcome. */
async function phone(server, hello) {
  const seat = await Seat.connect(server);
  const reply = await seat.hello(hello);
  assert.equal(reply.type, "welcome", reply.message);
  const counter = { seat, bytes: 0 };
  seat.socket.prependListener("message", (data) => {
    counter.bytes += data.length;
  });
  return counter;
}

export async function tableBytes({ seed }) {
  const server = await startDespatchBox({ seed, durable: false });
  const owner = await Visitor.signUp(server, server.ownerToken, "Owner");
  const { table: campaign, native } = await owner.ok("POST", "/api/tables", { name: "Omdurman" });
  const maker = await owner.sit(campaign);
  const muster = await offered(maker, "muster");
  const onTable = () => maker.view.tables[0].pieces;
  while (onTable().length < pieces) await enter(maker, { ...muster, figures: 20 });
  assert.equal(onTable().length, pieces);

  const hello = { campaign, token: tokenOf(native) };
  const phones = { plain: await phone(server, hello), patches: await phone(server, { ...hello, patches: true }) };
  await enter(maker, await offered(maker, "move", onTable()[0].piece.id));
  for (const { seat } of Object.values(phones)) await seat.until(({ frames }) => frames.at(-1).type === "update");
  const measure = `Sent to a phone for an entry at a ${pieces}-piece table, with \`patches\` against without`;
  return [{ measure, unit: "kB", value: phones.patches.bytes / 1000, against: phones.plain.bytes / 1000 }];
}
