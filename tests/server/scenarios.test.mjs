import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { romanText, savedForms } from "../scenario/files.mjs";
import { playUntil } from "../support/seat.mjs";
import { settings, tokenOf, Visitor } from "../support/visitor.mjs";
import { sharedPostgres } from "./setup.mjs";

const ended = (view) => view.calendar.window === "ended";
const upload = (bytes) => [
  "POST",
  "/api/campaigns",
  { name: "Ours", settings, organiser_plays: true, scenario: Buffer.from(bytes).toString("base64") },
];

describe("a club's own scenario, bots and practice", () => {
  const shared = sharedPostgres();

  async function club(t) {
    const { server } = await shared.serve(t, { demo: 0 });
    return { server, owner: await Visitor.signUp(server, server.ownerToken, "Owner") };
  }

  it("plays the same scenario however its file was saved", async (t) => {
    const { owner } = await club(t);
    const played = async (bytes) => {
      const seat = await owner.sit((await owner.ok(...upload(bytes))).campaign);
      return (await seat.query({ kind: "scenario" })).result;
    };
    const clean = await played(savedForms["plain UTF-8"]);
    assert.equal(clean.name, "Cæsar’s Frontier");
    for (const [form, bytes] of Object.entries(savedForms)) assert.deepEqual(await played(bytes), clean, form);
  });

  it("refuses a faulty or oversized scenario, and creates nothing", async (t) => {
    const { owner } = await club(t);
    const { status, body } = await owner.send(
      ...upload(romanText.replace('"home"', '"hoem"').replace("0069-03", "March")),
    );
    assert.deepEqual([status, body.code, body.faults.length], [400, "bad_scenario", 2]);
    assert.equal(body.faults[1], 'line 5, hoem: unknown field; did you mean "home"?');
    const [method, path, form] = upload("");
    assert.equal(await owner.failure(method, path, form), "400 bad_scenario");
    assert.equal(await owner.failure(method, path, { ...form, scenario: "{not base64}" }), "400 bad_request");
    assert.equal(await owner.failure(...upload(romanText.padEnd(2 ** 20 + 1))), "400 bad_scenario");
    assert.equal(await owner.failure(...upload(romanText.padEnd(1_200_000))), "413 too_large");
    assert.deepEqual((await owner.ok("GET", "/api/campaigns")).campaigns, []);
    await owner.ok(...upload(romanText.padEnd(2 ** 20)));
  });

  it("lets one member play an uploaded scenario to its end with bots, across a restart", async (t) => {
    const { server, owner } = await club(t);
    const { campaign, seats } = await owner.ok(...upload(romanText));
    const before = await owner.sit(campaign);
    assert.equal(before.view.calendar.month, "0069-03");
    await before.play(before.awaited().suggestion);
    for (const { seat } of seats.slice(1)) await owner.ok("POST", `/api/campaigns/${campaign}/seats/${seat}/bot`);
    await before.until(({ view }) => view.calendar.window !== "election");
    await server.restart();
    await playUntil({ own: await owner.sit(campaign) }, ended);
  });

  it("gives a bot only a free seat, at its organiser's word, until a person is invited to it", async (t) => {
    const { server, owner } = await club(t);
    const { campaign, seats } = await owner.found("Ours");
    const path = (index, what) => `/api/campaigns/${campaign}/seats/${seats[index].seat}/${what}`;
    const roll = async () => (await owner.ok("GET", `/api/campaigns/${campaign}/seats`)).seats;
    const member = await Visitor.signUp(server, tokenOf(seats[1].link), "Member");
    assert.equal(await member.failure("POST", path(2, "bot")), "403 forbidden");
    assert.equal(await owner.failure("POST", path(1, "bot")), "409 seat_taken");
    await owner.ok("POST", path(2, "bot"));
    assert.deepEqual((await roll())[2], { seat: seats[2].seat, invited: false, bot: true });
    assert.equal(
      await owner.failure("POST", "/api/invitations/preview", { token: tokenOf(seats[2].link) }),
      "404 bad_token",
    );
    const late = await Visitor.signUp(server, tokenOf((await owner.ok("POST", path(2, "invitation"))).link), "Late");
    assert.deepEqual((await roll())[2], { seat: seats[2].seat, invited: false, member: "Late" });
    await (await late.sit(campaign)).until(({ view }) => view.members.some(({ name }) => name === "Late"));
  });

  it("lets any member practise against bots, three campaigns at a time, and invite nobody to them", async (t) => {
    const { server, owner } = await club(t);
    const member = await Visitor.signUp(server, tokenOf((await owner.found("Ours")).seats[1].link), "Member");
    const start = ["POST", "/api/practice", {}];
    assert.equal(await new Visitor(server).failure(...start), "401 signed_out");
    const { campaign, seat } = await member.ok("POST", "/api/practice", { premier: true });
    assert.equal(seat, "prime_minister");
    const replies = await Promise.all([1, 2, 3, 4].map(() => member.send(...start)));
    assert.deepEqual(replies.map(({ body }) => body.seat ?? body.code).sort(), [
      "general_egypt",
      "general_egypt",
      "too_many",
      "too_many",
    ]);
    assert.equal(
      await member.failure("POST", `/api/campaigns/${campaign}/seats/general_india/invitation`),
      "403 forbidden",
    );
    await playUntil({ own: await member.sit(campaign) }, ended);
    await member.ok(...start);
  });
});
