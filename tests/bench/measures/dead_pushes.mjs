import assert from "node:assert/strict";
import { PacedClub } from "../../server/paced_club.mjs";
import { HookServer } from "../../support/hooks.mjs";
import { Subscription } from "../../support/push.mjs";
import { Visitor } from "../../support/visitor.mjs";
import { later } from "../support/cleanup.mjs";
import { noted } from "../support/figures.mjs";
import { forSeconds, medianLatency } from "../support/latency.mjs";
import { startDespatchBox } from "../support/servers.mjs";

const pushes = 1000;

/** A service that fails at once is the worst kind, for the sender never waits on it. */
export async function deadPushes({ seed, seconds }) {
  const service = await HookServer.start();
  later(() => service.stop());
  service.answers["/dead"] = Array(pushes).fill({ status: 503 });
  const server = await startDespatchBox({ seed, args: service.options });
  const sql = (statement) => server.postgres.sql(server.postgres.url("postgres"), statement);
  const owner = await Visitor.signUp(server, server.ownerToken, "Owner");
  const { seats } = await new PacedClub({ server, owner }).found({ members: 10 });
  const alone = await medianLatency(seats, forSeconds(seconds / 4));

  // Ten members could not add so many by the route.
  const { address, keys } = new Subscription(service, "/dead").form;
  await sql(`INSERT INTO channels (id, account, kind, address, occasions, state, unsubscribe_token, p256dh, auth)
             SELECT id || n, id, 'push', '${address}?' || n, '{division}', 'active', id || n, '${keys.p256dh}', '${keys.auth}'
             FROM accounts, generate_series(1, ${pushes / seats.length}) AS n`);
  const [premier] = seats;
  await premier.play({ ...premier.action("table_motion").suggestion, measures: [{ kind: "resolution", text: "Tea" }] });
  await sql("UPDATE outbox SET due = queued_at");
  await service.nth("/dead", 1);
  const [began, inTime] = [performance.now(), forSeconds(50)];
  const troubled = await medianLatency(seats, () => service.requests.length < pushes && inTime());
  noted("the sender", { tried: service.requests.length, ms: Math.round(performance.now() - began) });
  assert.equal(service.requests.length, pushes);
  const measure = "A club's median latency while 1,000 pushes to a dead service fail, against none";
  return [{ measure, unit: "ms", value: troubled, against: alone, ratioAtMost: 1.5 }];
}
