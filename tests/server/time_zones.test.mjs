import assert from "node:assert/strict";
import { cpSync } from "node:fs";
import { join } from "node:path";
import { describe, it } from "node:test";
import { Clock } from "../support/clock.mjs";
import { HookServer } from "../support/hooks.mjs";
import { Run } from "../support/server.mjs";
import { hears, signIn, smallClub } from "./people.mjs";
import { say, sharedPostgres } from "./setup.mjs";
import { scratch } from "./subcommands.mjs";

/** The options for a machine that has only these zones. */
function machineWith(t, ...zones) {
  const TZDIR = scratch(t);
  for (const zone of zones) cpSync(join("/usr/share/zoneinfo", zone), join(TZDIR, zone), { dereference: true });
  return { env: { TZDIR } };
}

const pacedIn = (time_zone) => ({ kind: "set_pacing", pacing: { pace: "daily", time_zone, quiet_days: ["tuesday"] } });

describe("a club's time zone", () => {
  const shared = sharedPostgres();

  it("is found under another of its names, and is never lost without a word", async (t) => {
    const [clock, hooks] = [new Clock("2030-01-07T09:00:00Z"), await HookServer.start()];
    const args = [...clock.options, ...hooks.options];
    const { server: old, databaseUrl, owner, campaign } = await smallClub(t, shared, { args });
    await (await owner.sit(campaign)).play(pacedIn("Pacific/Auckland"));
    await owner.ok("POST", "/api/channels", { service: "ntfy", address: `${hooks.url}/owner`, occasions: [] });
    await old.stop();

    const run = machineWith(t, "Europe/London", "Asia/Kolkata", "Asia/Dhaka");
    const { server } = await shared.serve(t, { demo: 0, databaseUrl, args, run });
    t.after(() => Promise.all([clock.remove(), hooks.stop()]));
    const organiser = await signIn(server, "Owner");
    const seat = await organiser.sit(campaign);
    for (const words of ["Good evening.", "Anybody here?"]) await seat.play(say(words));
    const lost = /does not know the time zone Pacific\/Auckland, so quiet days and club nights go by UTC/;
    assert.equal(seat.entries.filter(({ text }) => lost.test(text)).length, 1);
    clock.advance(60);
    assert.match((await hooks.nth("/owner", 1)).text, lost);

    for (const zone of ["Pacific/Auckland", "BST", "Asia", "Mars/Olympus"])
      assert.equal((await seat.command(pacedIn(zone))).code, "bad_settings", zone);
    await seat.play(pacedIn("Asia/Calcutta"));
    await hears(seat, /^The club's time zone is now Asia\/Calcutta\.$/);

    // India is 5½ hours ahead, so a club night at 19:30 is at 14:00 UTC.
    const command = pacedIn("Asia/Calcutta");
    command.pacing.club_night = { day: "thursday", begins: 19 * 60 + 30 };
    await seat.play(command);
    const feed = new URL((await organiser.ok("POST", "/api/calendar")).link).pathname;
    assert.match((await organiser.send("GET", feed)).text, /DTSTART:20300110T140000Z/);
  });

  it("cannot be lost by every club at once, since the server will not start without the database of zones", async (t) => {
    const serve = new Run(["serve", "--listen", "127.0.0.1:0", "--data-dir", scratch(t)], machineWith(t));
    assert.equal(await serve.ended, 1);
    assert.match(serve.stderr, /Install tzdata/);
  });
});
