import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { HookServer } from "../support/hooks.mjs";
import { MailServer } from "../support/mail.mjs";
import { password, tokenOf, Visitor } from "../support/visitor.mjs";
import { smallClub } from "./people.mjs";
import { sharedPostgres } from "./setup.mjs";

/** The headers of a browser that has that address open. */
const at = (origin) => ({ origin, host: new URL(origin).host });
const signInAt = (visitor, origin) =>
  visitor.ok("POST", "/api/session", { name: visitor.account.name, password }, at(origin));

describe("without a public URL, the links in notices", () => {
  const shared = sharedPostgres();

  it("begin with the address that their reader uses, which nobody else can change", async (t) => {
    const [hooks, mail] = [await HookServer.start(), await MailServer.start()];
    t.after(() => Promise.all([hooks.stop(), mail.stop()]));
    const { server, owner, alice, bob, path } = await smallClub(t, shared, {
      args: [...hooks.options, ...mail.options],
    });
    /** Resolves to a function that sends that channel a test, and resolves to the address in its link. */
    async function listen(keeper, list, topic) {
      const { id } = await keeper.ok("POST", list, {
        service: "ntfy",
        address: `${hooks.url}/${topic}`,
        occasions: [],
      });
      return async () => {
        const next = hooks.to(`/${topic}`).length + 1;
        await keeper.ok("POST", `/api/channels/${id}/test`);
        return new URL((await hooks.nth(`/${topic}`, next)).headers["x-click"]).origin;
      };
    }
    const [alices, bobs] = [await listen(alice, "/api/channels", "alice"), await listen(bob, "/api/channels", "bob")];
    const clubs = await listen(owner, `${path}/channels`, "club");
    const [lan, named, evil] = ["http://192.168.1.20:8080", "https://club.test", "https://evil.test"];

    const token = tokenOf((await owner.ok("POST", `${path}/club-link`)).link);
    const stranger = new Visitor(server);
    await stranger.ok("POST", "/api/accounts", { token, name: "Stranger", password }, at(evil));
    await stranger.send("POST", "/api/session", { name: "Alice", password: "a wrong guess" }, at(evil));
    assert.deepEqual([await alices(), await clubs()], [server.url, server.url]);

    // The owner sits at the server itself, as on a club night.
    await signInAt(owner, `http://localhost:${server.port}`);
    await signInAt(alice, lan);
    assert.deepEqual([await alices(), await clubs()], [lan, lan]);

    await signInAt(owner, named);
    await server.restart();
    assert.deepEqual([await alices(), await bobs(), await clubs()], [lan, named, named]);

    await mail.confirm(alice, "alice@club.test", []);
    assert.ok(mail.mails[0].links[0].startsWith(`${named}/#confirm=`));
    await new Visitor(server).ok("POST", "/api/recoveries", { name: "Alice" }, at(evil));
    assert.ok((await mail.next("alice@club.test")).links[0].startsWith(`${lan}/#recover=`));

    // A sign-in from before the upgrade has no address noted, until its page is next opened.
    await bob.ok("GET", "/api/session", undefined, { host: "play.club.test", "x-forwarded-proto": "https" });
    assert.equal(await bobs(), "https://play.club.test");
  });
});
