import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { Run } from "../support/server.mjs";
import { eventually } from "../support/signal.mjs";
import { Visitor } from "../support/visitor.mjs";
import { openSeat, say, sharedPostgres } from "./setup.mjs";

describe("what an operator can watch", () => {
  const shared = sharedPostgres();

  it("has no metrics unless asked", async (t) => {
    const { server } = await shared.serve(t);
    assert.equal(await new Visitor(server).failure("GET", "/metrics"), "404 not_found");
  });

  it("counts sockets, commands and refusals, and shows an idle campaign leave memory", async (t) => {
    const { server } = await shared.serve(t, { args: ["--metrics"] });
    async function metrics() {
      const { text, headers } = await new Visitor(server).send("GET", "/metrics");
      assert.match(headers["content-type"], /^text\/plain; version=0\.0\.4/);
      assert.ok(!text.includes(server.demos[0].campaign));
      const samples = text.split("\n").filter((line) => line && !line.startsWith("#"));
      for (const line of samples) assert.match(line, /^[a-z_]+(\{[a-z]+="[^"]+"\})? [\d.e+-]+$/);
      return Object.fromEntries(samples.map((line) => line.split(" ")).map(([name, value]) => [name, Number(value)]));
    }
    const seat = await openSeat(server);
    for (const text of ["One", "Two"]) await seat.play(say(text));
    await seat.command({ kind: "abdicate" });
    const busy = await metrics();
    for (const [name, value] of [
      ["campaigns_in_memory", 1],
      ["sockets", 1],
      ["command_seconds_count", 2],
      ['command_seconds_bucket{le="+Inf"}', 2],
      ['refusals_total{code="bad_command"}', 1],
    ])
      assert.equal(busy[`despatchbox_${name}`], value, name);
    assert.ok(busy.process_resident_memory_bytes > 1e6);
    await seat.close();
    await eventually(async () => (await metrics()).despatchbox_campaigns_in_memory === 0);
  });

  it("logs nothing but JSON when asked, to the last line", async () => {
    const url = await shared.postgres.createDatabase();
    const serve = (...more) =>
      new Run(["serve", "--log-format", "json", "--database-url", url, "--keep-backups", "0", ...more]);
    const linesOf = ({ stderr }) => stderr.trimEnd().split("\n").map(JSON.parse);
    const run = serve("--listen", "127.0.0.1:0", "--demo", "1");
    await run.until(() => run.stderr.includes("#owner="), "the server to start");
    run.process.kill();
    assert.equal(await run.ended, 0);
    for (const { time, level } of linesOf(run)) assert.deepEqual([new Date(time).toISOString(), level], [time, "info"]);
    assert.ok(linesOf(run).some(({ message }) => message.includes("\n  prime_minister")));
    assert.equal(linesOf(run).at(-1).message, "Stopping");

    const failed = serve("--listen", "nowhere");
    assert.equal(await failed.ended, 1);
    assert.deepEqual(
      linesOf(failed).map(({ level }) => level),
      ["error"],
    );
  });
});
