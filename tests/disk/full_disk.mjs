import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { appendFileSync, readdirSync, rmSync, statfsSync } from "node:fs";
import { join } from "node:path";
import { it } from "node:test";
import { givenBack, PacedClub, timesUp } from "../server/paced_club.mjs";
import { say, unlimited } from "../server/setup.mjs";
import { assertFails } from "../server/subcommands.mjs";
import { Clock, hours } from "../support/clock.mjs";
import { Server, temporaryFolder } from "../support/server.mjs";
import { eventually } from "../support/signal.mjs";
import { Visitor } from "../support/visitor.mjs";

const megabyte = 1_000_000;

it("a disk that fills is warned of, gets no backup, and costs no deadline its time", async (t) => {
  const disk = temporaryFolder();
  execFileSync("mount", ["-t", "tmpfs", "-o", `size=${200 * megabyte}`, "none", disk]);
  const [ballast, dataDir] = [join(disk, "ballast"), join(disk, "data")];
  const free = () => statfsSync(disk).bavail * statfsSync(disk).bsize;
  const leave = (bytes) => appendFileSync(ballast, Buffer.alloc(free() - bytes));
  const clock = new Clock();
  const server = await Server.start({ dataDir, args: [...unlimited, ...clock.options] });
  t.after(async () => {
    await server.dispose();
    clock.remove();
    execFileSync("umount", ["--lazy", disk]);
    rmSync(disk, { recursive: true });
  });
  const logged = (words) => server.run.until(() => words.test(server.run.stderr), `${words} in the log`);
  const readyz = (status) => eventually(async () => (await fetch(`${server.url}/readyz`)).status === status);
  const owner = await Visitor.signUp(server, server.ownerToken, "Owner");
  const club = await new PacedClub({ server, clock, owner }).found();
  const [seat] = club.seats;

  leave(30 * megabyte);
  await logged(/nearly full: \d+ MB are free/);
  clock.advance(hours(1));
  await logged(/Backed up to/);
  leave(10 * megabyte);
  clock.advance(hours(24));
  await logged(/daily backup failed.*no room/);
  await assertFails(["backup", join(dataDir, "backups", "by-hand.jsonl"), "--data-dir", dataDir], /no room/);
  assert.deepEqual(readdirSync(join(dataDir, "backups")), ["daily-2030-01-07.jsonl"]);

  const timeLeft = seat.view.clock.deadline - clock.now;
  leave(0);
  const speak = () => seat.command(say("Hear, hear. ".repeat(100)));
  assert.equal(await eventually(async () => (await speak()).code, "talk to be refused"), "try_again");
  await readyz(503);
  clock.advance(hours(30));
  rmSync(ballast);
  await readyz(200);
  await seat.until(({ entries }) => givenBack(entries).length > 0);
  assert.deepEqual([seat.view.clock.deadline - clock.now, timesUp(seat.entries)], [timeLeft, 0]);
  await logged(/Commands can be stored again/);
});
