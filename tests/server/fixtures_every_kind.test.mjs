// Each release's backup of every stored kind must show what it showed then, and play on.
// If a test here fails, mend the program and leave the fixture as it is.
import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, describe, it } from "node:test";
import { assertIllustrated, belongingsOf } from "../fixtures/support/belongings.mjs";
import { readFixture, releases } from "../fixtures/support/files.mjs";
import { loss } from "../fixtures/support/loss.mjs";
import { fightOut } from "../fixtures/support/online.mjs";
import { answerTo, pastOf, presentOf } from "../fixtures/support/shown.mjs";
import { Clock } from "../support/clock.mjs";
import { HookServer } from "../support/hooks.mjs";
import { Subscription } from "../support/push.mjs";
import { playUntil, Seat } from "../support/seat.mjs";
import { tokenOf, Visitor } from "../support/visitor.mjs";
import { signIn } from "./people.mjs";
import { sharedPostgres, unlimited } from "./setup.mjs";
import { scratch, succeed, tablesIn } from "./subcommands.mjs";

const gameSections = ["calendar", "seed", "settings", "politics", "empire", "accounts", "outcome"];
const carolsLetters = ["Before I go: never trust the Consul.", "For Carol's eyes only."];
const hasEnded = ({ calendar }) => calendar.window === "ended";

/** Release 0.1 listed the leader of one rising among the officers against another on the same ground. */
function withoutRebelOfficers(past) {
  for (const { politics } of Object.values(past.months)) {
    const risings = politics.flatMap(({ rising }) => rising ?? []);
    const rebels = risings.flatMap((rising) => rising.native_commanders);
    for (const rising of risings)
      rising.imperial_commanders = rising.imperial_commanders.filter((seat) => !rebels.includes(seat));
  }
  return past;
}

/** Release 0.1 also gave Dan the count of the letters that Carol had been sent in his seat. */
function withOwnLetters(view) {
  if (view.members?.find(({ seat }) => seat === view.me)?.name !== "Dan") return view;
  return {
    ...view,
    talk: view.talk.map((each) => (each.channel === "letter" ? { ...each, heard: 0, unread: 0 } : each)),
  };
}

/** Release 0.1 also listed bots as awaited, and showed Carol's letters to the next holder of her seat. */
function withoutFaultsOfSeat({ view, talk }) {
  const isPerson = (id) => !view.members.find((member) => member.seat === id).bot;
  if (view.calendar) view.calendar.waiting_on = view.calendar.waiting_on.filter(isPerson);
  const isCarolsSuccessor = view.me === "seat_7";
  return {
    view: withOwnLetters(view),
    talk: talk.filter(({ text }) => !(isCarolsSuccessor && carolsLetters.includes(text))),
  };
}

for (const release of releases) {
  describe(`every stored kind of release ${release}`, () => {
    const shared = sharedPostgres();
    const isFirst = release === "0.1";
    const notes = JSON.parse(readFixture(release, "every-kind.notes.json.gz"));
    const onlineOneOffs = isFirst ? [] : notes.online_one_offs;
    const clock = new Clock();
    clock.set(notes.now);
    const args = [...unlimited, ...clock.options];
    after(() => clock.remove());

    function unpacked(t, name, text = readFixture(release, `${name}.gz`)) {
      const file = join(scratch(t), name);
      writeFileSync(file, text);
      return file;
    }

    async function restore(t) {
      const databaseUrl = await shared.postgres.createDatabase();
      await succeed("restore", unpacked(t, "every-kind.backup.jsonl"), "--database-url", databaseUrl);
      return databaseUrl;
    }

    const sit = (server, { id, seats }) =>
      Promise.all(seats.map(({ token }) => Seat.open(server, { campaign: id, token })));

    const campaignNamed = (wanted) => notes.campaigns.find(({ name }) => name === wanted);

    async function assertShows(seat, noted) {
      const { view, talk } = isFirst ? withoutFaultsOfSeat(noted) : noted;
      const now = await presentOf(seat);
      assert.equal(loss(now.view, view, view.me), null);
      assert.deepEqual(now.talk, talk);
    }

    it("the backup shows the same from its snapshots", async (t) => {
      const { server } = await shared.serve(t, { demo: 0, databaseUrl: await restore(t), args });
      for (const game of [...notes.campaigns, ...notes.one_offs, ...onlineOneOffs])
        await assertShows((await sit(server, game))[0], game.seats[0]);
    });

    it("the backup, from its events alone", async (t) => {
      const databaseUrl = await restore(t);
      await shared.postgres.sql(databaseUrl, "DELETE FROM snapshots");
      const { server } = await shared.serve(t, { demo: 0, databaseUrl, args });

      await t.test("lets everyone sign in to his own account", async () => {
        for (const { id, name } of notes.accounts) {
          const { account } = await (await signIn(server, name)).ok("GET", "/api/session");
          assert.equal(account.id, id, name);
        }
      });

      for (const campaign of notes.campaigns) {
        await t.test(`shows "${campaign.name}" and its past months as they were`, async () => {
          const seats = await sit(server, campaign);
          for (const [index, seat] of seats.entries()) await assertShows(seat, campaign.seats[index]);
          const past = isFirst ? withoutRebelOfficers(campaign.past) : campaign.past;
          assert.equal(loss(await pastOf(seats[0]), past), null);
        });
      }

      for (const oneOff of onlineOneOffs) {
        await t.test(`shows the online one-off "${oneOff.name}", and fights it to its end`, async () => {
          const sides = await sit(server, oneOff);
          for (const [index, seat] of sides.entries()) await assertShows(seat, oneOff.seats[index]);
          await fightOut(sides);
          const { finish } = await answerTo(sides[0], { kind: "battle_replay", battle: 1 });
          assert.ok(finish.victor);
          assert.deepEqual(sides[1].view.fields[0].sight.finish, finish);
        });
      }

      if (!isFirst) {
        await t.test("fights on from the orders that one side had sent, to the battle's end", async () => {
          const seats = await sit(server, campaignNamed("In mid-round"));
          const sender = seats.find(({ view }) => view.fields[0].my_orders);
          const other = seats.find((seat) => seat.awaited()?.kind === "battle_orders");
          const [{ battle, my_orders: sent }] = sender.view.fields;
          await other.play(other.awaited().suggestion);
          await sender.barrier();
          const { order } = sender.view.fields[0].sight.own.bodies.find(({ id }) => id === sent.bodies[0].body);
          assert.equal(order.task, "hold");
          await fightOut(seats);
          assert.ok((await answerTo(sender, { kind: "battle_replay", battle })).finish.victor);
        });
      }

      for (const campaign of notes.campaigns.filter(({ seats }) => !hasEnded(seats[0].view))) {
        await t.test(`plays "${campaign.name}" to its end`, async (t) => {
          const seats = await sit(server, campaign);
          const announcement = seats[0].action("announce_position");
          if (announcement) await seats[0].play(announcement.suggestion);
          await playUntil(seats, hasEnded);
          const bearer = { authorization: `Bearer ${campaign.seats[0].token}` };
          const record = await new Visitor(server).send(
            "GET",
            `/api/campaigns/${campaign.id}/record`,
            undefined,
            bearer,
          );
          await succeed("verify", unpacked(t, "record.json", record.text), "--hash", campaign.seats[0].view.seed.hash);
        });
      }

      for (const oneOff of notes.one_offs) {
        await t.test(`shows the one-off battle "${oneOff.name}", and takes back its last entry`, async () => {
          const [seat] = await sit(server, oneOff);
          await assertShows(seat, oneOff.seats[0]);
          const [last, earlier] = seat.view.tables[0].journal;
          await seat.play({ kind: "take_back", battle: 1, entry: last.number });
          assert.deepEqual(seat.view.tables[0].journal[0], earlier);
        });
      }

      await t.test("reads an entry of each kind at the companion", async () => {
        const [seat] = await sit(server, notes.one_offs[0]);
        for (const entry of notes.table_entries) {
          const { code, message } = await seat.query({ kind: "table_preview", battle: 1, entry });
          assert.ok(code !== "bad_query" && code !== "internal_error", `${JSON.stringify(entry)}: ${message}`);
        }
      });
    });

    it("a member who had left finds her letters again, and not her successor's", async (t) => {
      const { server } = await shared.serve(t, { demo: 0, databaseUrl: await restore(t), args });
      const { id } = campaignNamed("The club's affairs");
      const [organiser, carol] = [await signIn(server, "Owner"), await signIn(server, "Carol")];
      await organiser.ok("DELETE", `/api/campaigns/${id}/seats/seat_7/member`);
      const { link } = await organiser.ok("POST", `/api/campaigns/${id}/seats/seat_7/invitation`);
      await carol.ok("POST", "/api/invitations/accept", { token: tokenOf(link) });
      const letters = (await presentOf(await carol.sit(id))).talk.filter(({ channel }) => channel === "letter");
      assert.deepEqual(
        letters.map(({ text }) => text),
        carolsLetters,
      );
    });

    if (!isFirst) {
      it("the backup keeps photographs, notebooks, links and settings, and pushes to the same phone", async (t) => {
        const hooks = await HookServer.start();
        t.after(() => hooks.stop());
        const databaseUrl = await restore(t);
        // The push service has a new port.
        const phone = new Subscription(hooks, "/phone", notes.kept.phone);
        const moved = `UPDATE channels SET address = '${phone.form.address}' WHERE kind = 'push'`;
        await shared.postgres.sql(databaseUrl, moved);
        const { server } = await shared.serve(t, { demo: 0, databaseUrl, args: [...args, ...hooks.options] });
        // A restore ends the phone's sign-in, so its subscription serves for one last notice.
        const channels = notes.belongings.channels.filter(({ service }) => service !== "push");
        assert.deepEqual(await belongingsOf(server, notes.kept), { ...notes.belongings, channels });
        const { vapid, payload } = await phone.next();
        assert.deepEqual([vapid.key, payload.title], [notes.belongings.push_key, "Notices have stopped"]);
      });
    }

    it("each scenario in the backup passes the check", async (t) => {
      const { campaigns } = tablesIn(readFixture(release, "every-kind.backup.jsonl.gz"));
      for (const text of new Set(campaigns.map(({ scenario }) => scenario)))
        await succeed("scenario", "check", unpacked(t, "scenario.json", text));
    });

    const [ended] = notes.campaigns;
    const endedView = ended.seats[0].view;

    it("the ended campaign's record passes verify", async (t) => {
      const said = await succeed("verify", unpacked(t, "ended.record.json"), "--hash", endedView.seed.hash);
      const { events } = JSON.parse(readFixture(release, "ended.record.json.gz"));
      assert.match(said, new RegExp(`\\b${events.filter(({ kind }) => kind === "rolled").length} rolls`));
      const unchecked = events.filter(
        ({ kind, story, replay }) => kind === "battle_decided" && story?.length && !replay,
      );
      assert.equal(Number(/NOT checked.*: (\d+)\./.exec(said)?.[1] ?? 0), isFirst ? unchecked.length : 0);
    });

    it("the ended campaign's export imports with its game", async (t) => {
      const { server, databaseUrl } = await shared.serve(t, { demo: 0, args });
      const host = await Visitor.signUp(server, server.ownerToken, "Host");
      await succeed("import", unpacked(t, "ended.export.json"), "--database-url", databaseUrl, ...clock.options);
      const seat = await host.sit(ended.id);
      for (const name of gameSections) assert.equal(loss(seat.view[name], endedView[name], name), null);
      assert.equal(loss((await answerTo(seat, { kind: "ledger" })).sheets, ended.past.sheets), null);
      if (!isFirst) await assertIllustrated(host, JSON.parse(readFixture(release, "ended.export.json.gz")).campaign);
    });
  });
}
