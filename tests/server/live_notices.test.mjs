import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { hours } from "../support/clock.mjs";
import { Subscription } from "../support/push.mjs";
import { playUntil, settle } from "../support/seat.mjs";
import { eventually } from "../support/signal.mjs";
import { password, tokenOf, Visitor } from "../support/visitor.mjs";
import { NotifiedClub } from "./notified_club.mjs";
import { sharedPostgres } from "./setup.mjs";

describe("notices that follow the game", () => {
  const shared = sharedPostgres();

  /** Five members in a sitting, at nine on a Monday in UTC. The second has a phone. */
  async function clubWithPhone(t) {
    const club = await NotifiedClub.open(t, shared);
    await club.found({ members: 5 });
    const phone = new Subscription(club.hooks, "/phone");
    const member = club.visitors[1];
    await member.ok("POST", "/api/channels", phone.form);
    return { club, phone, member, seat: club.seats[1] };
  }

  it("take one vote from a push, and refuse a stale one with the reason", async (t) => {
    const { club, phone, member, seat } = await clubWithPhone(t);
    const [premier] = club.seats;
    const division = async (text) => ({ motion: await club.move(text), ...(await club.pushTo(phone)) });
    const send = ({ matter }, vote, visitor = member) => visitor.send("POST", "/api/push/vote", { matter, vote });
    const refusal = async (...request) => {
      const { status, text } = await send(...request);
      return `${status} ${JSON.parse(text).message}`;
    };
    const votesOn = ({ motion }) => premier.view.motions.find(({ id }) => id === motion).votes;

    const tea = await division("Tea");
    const commits = async () => Number(await club.sql("SELECT count(*) FROM commits"));
    const before = await commits();
    for (const { status } of await Promise.all([send(tea, "nay"), send(tea, "nay")])) assert.equal(status, 200);
    assert.equal(await commits(), before + 1);
    await premier.until(() => votesOn(tea)[seat.view.me] === "nay");
    assert.match(await refusal(tea, "yea"), /^409 You have a vote on motion \d+ already/);
    await member.ok("POST", "/api/push/check", { address: phone.form.address });

    const cake = await division("Cake");
    assert.match(await refusal(cake, "yea", club.visitors[2]), /^403 .*not yours/);
    assert.match(await refusal(cake, "yea", new Visitor(club.server)), /^401/);
    assert.match(await refusal({ matter: "nonsense" }, "yea"), /^400/);
    const buns = await division("Buns");
    const jam = await division("Jam");
    await premier.play({ kind: "withdraw_motion", motion: cake.motion });
    assert.match(await refusal(cake, "yea"), /^409 .*withdrawn/);
    for (const voter of club.seats.filter((each) => each !== seat))
      await voter.command({ kind: "cast_vote", motion: buns.motion, vote: "yea" });
    assert.match(await refusal(buns, "yea"), /^409 .*has closed/);

    const { window_id } = premier.view.calendar;
    await premier.play({ kind: "open_petition", request: { kind: "rewind", window: window_id }, reason: "A slip" });
    const petition = premier.view.affairs.petition.id;
    for (const voter of club.seats) await voter.command({ kind: "answer_petition", petition, vote: "yea" });
    await premier.until(({ view }) => view.calendar.window_id !== window_id);
    await club.move("Not jam");
    assert.match(await refusal(jam, "yea"), /^409 .*rewound/);
  });

  it("count what waits, and replace a push that is no longer true unless the browser took it down", async (t) => {
    const { club, phone, member, seat } = await clubWithPhone(t);
    const check = (more) => member.ok("POST", "/api/push/check", { address: phone.form.address, ...more });
    const withdraw = (motion) => club.seats[0].play({ kind: "withdraw_motion", motion });
    assert.equal((await check()).badge, 1, "the sitting waits on him");

    const tea = await club.move("Tea");
    const asked = await club.pushTo(phone);
    assert.equal(asked.badge, 2);
    await withdraw(tea);
    const replaced = await club.pushTo(phone);
    assert.deepEqual(
      [replaced.title, replaced.tag, replaced.withdraws, replaced.matter, replaced.badge],
      ["By post: No longer waiting on you", asked.tag, true, undefined, 1],
    );
    assert.equal(new Set(club.hooks.to("/phone").map(({ headers }) => headers.topic)).size, 1);

    const shown = () => club.sql("SELECT count(*) FROM shown_pushes");
    const cake = await club.move("Cake");
    const { matter } = await club.pushTo(phone);
    await eventually(async () => (await shown()) === "1", "the push to be noted");
    assert.ok((await check()).open.includes(matter));
    assert.equal(await shown(), "1");
    await seat.play({ kind: "cast_vote", motion: cake, vote: "yea" });
    assert.ok(!(await check()).open.includes(matter));
    assert.equal(await shown(), "0");

    await withdraw(await club.move("Withdrawn before it was sent"));
    await club.flush();
    await club.flush();
    assert.equal(phone.unread, 0);
  });

  it("tell of a letter, a mention and a motion to second, with no secret", async (t) => {
    const { club, phone, member, seat } = await clubWithPhone(t);
    const [, , writer] = club.seats;
    const link = `/#campaign=${club.campaign}&page=talk`;
    for (const text of ["Betray them at dawn", "Or at dusk"])
      await writer.play({ kind: "say", channel: "letter", to: seat.view.me, text });
    assert.deepEqual(await club.pushTo(phone), {
      title: "By post: A letter has come",
      body: "Open the talk to read it.",
      link,
      tag: `${link}&letters`,
      occasion: "letter",
      matter: `${club.campaign}/${seat.view.me}/letters`,
      badge: 3,
    });

    await writer.play({ kind: "say", channel: "house", text: `What says @${member.account.name.toUpperCase()}?` });
    const mention = await club.pushTo(phone);
    assert.equal(mention.body, `${club.visitors[2].account.name} has named you in the House.`);
    await writer.play(writer.action("propose_motion").suggestion);
    assert.match((await club.pushTo(phone)).title, /Motion \d+ wants a seconder/);
  });

  it("wait out his quiet hours, in his own zone, and then go only if still true", async (t) => {
    const { club, phone, member } = await clubWithPhone(t);
    const save = (quiet) => member.send("PUT", "/api/account/notices", { quiet });
    // It is four in the morning there.
    const night = { from: 22 * 60, until: 7 * 60, time_zone: "America/New_York" };
    for (const bad of [{ until: night.from }, { from: 1440 }, { time_zone: "Mars/Olympus" }])
      assert.equal((await save({ ...night, ...bad })).status, 400);
    await save(night);
    assert.deepEqual(await member.ok("GET", "/api/account/notices"), { quiet: night });
    await club.hook("ntfy", "/topic", { visitor: member });
    const morning = club.clock.now + hours(3);
    const heldUntil = (time) => {
      club.clock.advance(20);
      return eventually(async () => (await club.sql("SELECT min(not_before) FROM channels")) === `${time}`, "the hold");
    };

    const [tea, cake] = [await club.move("Tea"), await club.move("Cake")];
    await heldUntil(morning);
    await club.seats[0].play({ kind: "withdraw_motion", motion: tea });
    await club.reach(morning - 1);
    assert.equal(phone.unread, 0);
    await club.flush();
    assert.equal((await phone.next()).payload.title, `By post: Division on motion ${cake}`);
    assert.deepEqual(
      club.hooks.to("/topic").flatMap(({ text }) => text.match(/Tea|Cake/g)),
      ["Cake"],
    );
    assert.equal(phone.unread, 0);

    await save({ ...night, from: 7 * 60, until: 9 * 60 });
    await club.move("Buns");
    await heldUntil(morning + hours(2));
    await save(undefined);
    assert.match((await phone.next()).payload.body, /Buns/);
  });

  it("of a stranger at the door wait out the organiser's quiet hours, and stop at 40 a day", async (t) => {
    const { club } = await clubWithPhone(t);
    const { owner, server, hooks, clock } = club;
    await club.hook("ntfy", "/topic");
    await owner.ok("PUT", "/api/account/notices", { quiet: { from: 8 * 60, until: 10 * 60, time_zone: "UTC" } });
    const token = tokenOf((await owner.ok("POST", `/api/campaigns/${club.campaign}/club-link`)).link);
    await club.sql(
      `INSERT INTO errands SELECT '${owner.account.id}', 'applicants', ${clock.now} FROM generate_series(1, 39)`,
    );
    for (const name of ["Fortieth", "One too many"]) await Visitor.signUp(server, token, name);
    assert.equal(await club.sql("SELECT count(*) FROM errands"), "40");
    const morning = clock.now + hours(1);
    assert.equal(await club.sql("SELECT due FROM outbox"), `${morning}`);
    await club.reach(morning);
    assert.match((await hooks.nth("/topic", 1)).text, /Fortieth asks for a seat/);
  });

  it("name in the club's channel those still awaited, and mention only those who gave an id", async (t) => {
    const { club } = await clubWithPhone(t);
    const { visitors, seats, hooks } = club;
    const list = `/api/campaigns/${club.campaign}/channels`;
    for (const service of ["discord", "slack"])
      await club.hook(service, `/${service}`, { list, occasions: ["awaited"] });
    const give = (index, ids) => visitors[index].send("PUT", "/api/account/notices", ids);
    for (const bad of [{ discord_id: "@everyone" }, { discord_id: "&123456789012345678" }, { slack_id: "!channel" }])
      assert.equal((await give(1, bad)).status, 400);
    await give(1, { discord_id: " <@111111111111111111> ", slack_id: "u012ab3cde" });
    await give(2, { discord_id: "222222222222222222" });
    await give(3, { discord_id: "333333333333333333", slack_id: "" });

    const { month } = seats[0].view.calendar;
    await playUntil(seats, ({ calendar }) => calendar.month !== month);
    // The third moves before the notice goes. The fourth leaves a secret order, and so must be named like the rest.
    await seats[2].play(seats[2].action("done").suggestion);
    await seats[3].play({ kind: "set_standing_orders", orders: [{ kind: "done_unless_called" }] });
    await settle(seats);
    await club.flush();
    const [discord, slack] = ["/discord", "/slack"].map((path) => JSON.parse(hooks.to(path)[0].text));
    const users = ["111111111111111111", "333333333333333333"];
    assert.deepEqual(discord.allowed_mentions, { parse: [], users });
    assert.deepEqual(
      discord.content.match(/<@.*?>/g),
      users.map((id) => `<@${id}>`),
    );
    assert.deepEqual(slack.text.match(/<[@!].*?>/g), ["<@U012AB3CDE>"]);
    const named = slack.text.match(/Awaited for the sitting in February 1875: (.*)\./)[1].split(/, | and /);
    assert.deepEqual(named.sort(), [0, 1, 3, 4].map((index) => visitors[index].account.name).sort());
  });

  it("go to a browser only while its sign-in lasts, which a code can hand to a second", async (t) => {
    const { club, member } = await clubWithPhone(t);
    const newCode = () => member.ok("POST", "/api/session/code");
    const accept = (code) => new Visitor(club.server).failure("POST", "/api/session/code/accept", code);
    const homeScreen = new Visitor(club.server);
    const [replaced, code] = [await newCode(), await newCode()];
    assert.equal(await accept(replaced), "404 bad_token");
    assert.equal((await homeScreen.ok("POST", "/api/session/code/accept", code)).account.id, member.account.id);
    assert.equal(await accept(code), "404 bad_token");
    const old = await newCode();
    await club.sql("UPDATE sessions SET code_expires_at = now()");
    assert.equal(await accept(old), "404 bad_token");

    const subscriptions = async () => (await homeScreen.ok("GET", "/api/channels")).channels.length;
    await homeScreen.ok("POST", "/api/channels", new Subscription(club.hooks, "/home").form);
    const orphan = await newCode();
    assert.equal(await subscriptions(), 2);
    await member.ok("DELETE", "/api/session");
    assert.equal(await subscriptions(), 1);
    assert.equal(await accept(orphan), "404 bad_token");
    await member.ok("POST", "/api/session", { name: member.account.name, password });
    await member.ok("PUT", "/api/account/password", { old_password: password, password: `${password}!` });
    assert.deepEqual((await member.ok("GET", "/api/channels")).channels, []);
  });
});
