import assert from "node:assert/strict";
import { largestScenario } from "../../scenario/largest.mjs";
import { noise, upload } from "../../support/pictures.mjs";
import { Run } from "../../support/server.mjs";
import { password, settings, tokenOf, Visitor } from "../../support/visitor.mjs";
import { Club } from "./club.mjs";
import { rounds } from "./sitting.mjs";
import { aRound } from "./war.mjs";

export const [hashes, wholeRecord] = ["hashes a password", "writes a whole record"];
export const [wholeScenario, atTheLimits] = ["handles a whole scenario", "a scenario at the limits"];
export const aPhotograph = "a photograph of half a megabyte";
const spareCampaign = { name: "Spare", settings, organiser_plays: true };

/** Times a route. The club's campaign fills the star after `campaigns`, unless `ids` has one for every star. */
const asker =
  (club, watch) =>
  async (visitor, route, { ids = [], body, note } = {}) => {
    const [method, pattern] = route.split(" ");
    const fillers = ids.length < pattern.split("*").length - 1 ? [club.campaign, ...ids] : [...ids];
    const path = pattern.replaceAll("*", () => fillers.shift());
    const reply = await watch.time(route, () => visitor.send(method, path, body), { note });
    assert.equal(reply.status, 200, `${route}: ${reply.text}`);
    return reply.body;
  };

export async function timeLatecomer(club, watch) {
  const [ask, { owner }] = [asker(club, watch), club];
  const { seat } = await ask(owner, "POST /api/campaigns/*/seats");
  const ids = [seat];
  await ask(owner, "DELETE /api/campaigns/*/seats/*/invitation", { ids });
  await ask(owner, "POST /api/campaigns/*/seats/*/bot", { ids });
  const invite = async () => tokenOf((await ask(owner, "POST /api/campaigns/*/seats/*/invitation", { ids })).link);
  const latecomer = new Visitor(club.server);
  const token = await invite();
  await ask(latecomer, "POST /api/invitations/preview", { body: { token } });
  await ask(latecomer, "POST /api/accounts", { body: { token, name: "Latecomer", password }, note: hashes });
  await ask(latecomer, "DELETE /api/campaigns/*/seat");
  await ask(latecomer, "POST /api/invitations/accept", { body: { token: await invite() } });
  await ask(owner, "DELETE /api/campaigns/*/seats/*/member", { ids });
  await ask(latecomer, "POST /api/invitations/accept", { body: { token: await invite() } });
  club.people[seat] = latecomer;
  await club.connect();
}

async function lobby(club, ask, round) {
  const { owner } = club;
  const lists = [
    "session",
    "accounts",
    "server",
    "applications",
    "account/sign-ins",
    "campaigns",
    "tables",
    "tables/forces",
    "channels",
    "push",
    "account/notices",
    "calendar",
  ];
  const ofCampaign = ["visit", "notebook", "seats", "onlookers", "channels", "club-link", "publication"].map(
    (list) => `campaigns/*/${list}`,
  );
  const pages = ["", "healthz", "readyz", ...[...lists, ...ofCampaign].map((list) => `api/${list}`)];
  for (const page of pages) await ask(owner, `GET /${page}`);
  for (const link of ["token", "spectators", "club-link", "publication"]) {
    for (const method of ["POST", "DELETE"]) await ask(owner, `${method} /api/campaigns/*/${link}`);
  }
  for (const method of ["PUT", "DELETE"]) await ask(owner, `${method} /api/campaigns/*/hidden`);
  await ask(owner, "PUT /api/campaigns/*/looked", { body: { through: round + 1 } });
  const { revision, most_characters } = await owner.ok("GET", `/api/campaigns/${club.campaign}/notebook`);
  await ask(owner, "PUT /api/campaigns/*/notebook", {
    body: { text: "x".repeat(most_characters), replaces: revision },
  });
  await ask(owner, "PUT /api/campaigns/*/name", { body: { name: `Bench ${round}` } });
  const { link } = await ask(owner, "POST /api/calendar");
  await ask(owner, "GET /api/calendar/*.ics", { ids: [link.match(/(\w+)\.ics$/)[1]] });
  await ask(owner, "DELETE /api/calendar");

  const [organiser, successor] = Object.keys(club.people);
  const member = club.people[successor];
  await ask(owner, "PUT /api/accounts/*/permission", { ids: [member.account.id], body: { may_organise: true } });
  await ask(owner, "PUT /api/campaigns/*/organiser", { body: { seat: successor } });
  await ask(member, "PUT /api/campaigns/*/organiser", { body: { seat: organiser } });
}

async function newGames({ owner, size }, ask) {
  const { campaign } = await ask(owner, "POST /api/campaigns", { body: Club.form(size), note: wholeRecord });
  await ask(owner, "DELETE /api/campaigns/*", { ids: [campaign] });
  const { table } = await ask(owner, "POST /api/tables", { body: { name: "Abu Klea" } });
  await ask(owner, "POST /api/tables", { body: { name: "First", first_battle: true }, note: aRound });
  await ask(owner, "POST /api/tables/*/links", { ids: [table] });
  await ask(owner, "DELETE /api/tables/*", { ids: [table] });
}

async function scenarios({ owner }, ask) {
  const file = (text) => ({ file: Buffer.from(text).toString("base64") });
  for (const list of ["", "/format"]) await ask(owner, `GET /api/scenarios${list}`);
  const note = wholeScenario;
  const { json } = await ask(owner, "GET /api/scenarios/built-in/*", { ids: ["sun_never_sets"], note });
  const body = file(json);
  for (const route of ["reading", "check"]) await ask(owner, `POST /api/scenarios/${route}`, { body, note });
  await ask(owner, "POST /api/scenarios/check", { body: file(largestScenario()), note: atTheLimits });
  const ids = [(await ask(owner, "POST /api/scenarios/saved", { body, note })).id];
  await ask(owner, "PUT /api/scenarios/saved/*", { ids, body: { ...body, replaces: 1 }, note });
  await ask(owner, "GET /api/scenarios/saved/*", { ids, note });
  await ask(owner, "DELETE /api/scenarios/saved/*", { ids });
  await ask(owner, "POST /api/scenarios/trial", { body: { ...body, months: 1, first: 1, last: 1 }, note });
}

async function channels({ owner }, ask, round, mail) {
  const [own, clubs] = [`owner${round}@club.test`, `club${round}@club.test`];
  const to = (address) => ({ body: { service: "email", address, occasions: [] } });
  const ids = [(await ask(owner, "POST /api/channels", to(own))).id];
  await ask(owner, "POST /api/confirmation", { body: { token: tokenOf((await mail.next(own)).links[0]) } });
  await ask(owner, "PUT /api/channels/*", { ids, body: { occasions: ["gazette"] } });
  await ask(owner, "POST /api/channels/*/test", { ids });
  const unsubscribe = (await mail.next(own)).headers["list-unsubscribe"].match(/(\w+)>/)[1];
  for (const method of ["GET", "POST"]) await ask(owner, `${method} /api/unsubscribe/*`, { ids: [unsubscribe] });
  await ask(owner, "DELETE /api/channels/*", { ids });
  const { id } = await ask(owner, "POST /api/campaigns/*/channels", to(clubs));
  await mail.next(clubs);
  await ask(owner, "DELETE /api/channels/*", { ids: [id] });
}

async function pushes(club, ask) {
  await club.playUntil("sitting");
  const { owner, premier, server } = club;
  await premier.play({ ...premier.action("table_motion").suggestion, measures: [{ kind: "resolution", text: "Tea" }] });
  const voter = club.people[premier.view.me];
  const { open } = await ask(voter, "POST /api/push/check", { body: { address: "" } });
  await ask(voter, "POST /api/push/vote", {
    body: { matter: open.findLast((key) => key.includes("/vote-")), vote: "yea" },
  });
  await ask(owner, "PUT /api/account/notices", { body: {} });
  await ask(new Visitor(server), "POST /api/session/code/accept", { body: await ask(owner, "POST /api/session/code") });
}

async function accounts({ server, owner }, ask) {
  const { seats } = await owner.ok("POST", "/api/campaigns", spareCampaign);
  const name = "Passer-by";
  const visitor = await Visitor.signUp(server, tokenOf(seats[1].link), name);
  const signIn = (who) => ask(who, "POST /api/session", { body: { name, password }, note: hashes });
  await signIn(new Visitor(server));
  const other = (await visitor.ok("GET", "/api/account/sign-ins")).sign_ins.find(({ current }) => !current);
  await ask(visitor, "DELETE /api/account/sign-ins/*", { ids: [other.id] });
  await ask(visitor, "PUT /api/account/password", { body: { old_password: password, password }, note: hashes });
  await ask(visitor, "DELETE /api/session");
  await ask(visitor, "POST /api/recoveries", { body: { name } });
  const recover = new Run(["recover", name, "--database-url", server.postgres.url("postgres")]);
  await recover.ended;
  const token = tokenOf(recover.stdout.trim());
  await ask(visitor, "POST /api/recoveries/preview", { body: { token } });
  await ask(visitor, "POST /api/recoveries/accept", { body: { token, password }, note: hashes });
  await ask(visitor, "POST /api/account/deletion", { body: { password }, note: hashes });
}

async function clubLink({ server, owner }, ask) {
  const { campaign } = await owner.ok("POST", "/api/campaigns", spareCampaign);
  const token = tokenOf((await owner.ok("POST", `/api/campaigns/${campaign}/club-link`)).link);
  const refused = await Visitor.signUp(server, token, "Refused");
  await ask(owner, "DELETE /api/campaigns/*/applicants/*", { ids: [campaign, refused.account.id] });
  const admitted = await Visitor.signUp(server, token, "Admitted");
  const { id } = admitted.account;
  await ask(owner, "POST /api/campaigns/*/applicants/*", { ids: [campaign, id], body: {} });
  await admitted.ok("DELETE", `/api/campaigns/${campaign}/seat`);
  for (const route of ["/preview", ""]) await ask(admitted, `POST /api/applications${route}`, { body: { token } });
  await ask(admitted, "DELETE /api/applications/*", { ids: [campaign] });
  await ask(owner, "POST /api/server/password-links", { body: { account: id, password }, note: hashes });
}

async function umpire(club, ask, watch) {
  const request = { kind: "name_umpire", name: "Ursula" };
  await club.premier.play({ kind: "open_petition", request, reason: "To settle our quarrels." });
  const { id: petition } = club.view.affairs.petition;
  for (const seat of club.all) await seat.command({ kind: "answer_petition", petition, vote: "yea" });
  for (const method of ["POST", "DELETE"]) await ask(club.owner, `${method} /api/campaigns/*/umpire`);
  const { link } = await club.owner.ok("POST", `/api/campaigns/${club.campaign}/umpire`);
  const chair = await (await Visitor.signUp(club.server, tokenOf(link), "Ursula")).sit(club.campaign);
  for (const card of [...chair.action("play_card").choices.cards.slice(0, rounds.length), undefined])
    await watch.act(chair, "play_card", { card });
  await chair.close();
}

export async function timeRoutes(club, watch, mail) {
  const ask = asker(club, watch);
  for (const round of rounds) for (const part of [lobby, newGames, scenarios]) await part(club, ask, round);
  // An account may ask for only five confirmation mails a day.
  for (const round of rounds.slice(0, 2)) await channels(club, ask, round, mail);
  await pushes(club, ask);
  await accounts(club, ask);
  await clubLink(club, ask);
  await umpire(club, ask, watch);
}

export async function timePhotos(club, watch) {
  const [ask, { owner }, note] = [asker(club, watch), club, aPhotograph];
  for (const round of rounds) {
    const body = upload(noise(round, { width: 800, height: 600 }));
    const ids = [(await ask(owner, "POST /api/campaigns/*/photos", { body, note })).id];
    await ask(owner, "GET /api/campaigns/*/photos");
    for (const method of ["GET", "DELETE"]) await ask(owner, `${method} /api/campaigns/*/photos/*`, { ids, note });
  }
}

/** These come last: the campaign must have ended, and a practice's bots would go on using the processor. */
export async function timeEnding(club, watch) {
  const ask = asker(club, watch);
  await club.playUntil("sitting");
  await club.premier.play({ ...club.premier.action("table_motion").suggestion, measures: [{ kind: "end_campaign" }] });
  await club.playUntil("ended");
  await ask(club.owner, "GET /api/campaigns/*/record", { note: wholeRecord });
  await ask(club.owner, "POST /api/campaigns/*/rematch", { body: { name: "Again" }, note: wholeRecord });
  await ask(club.owner, "POST /api/practice", { body: {}, note: wholeRecord });
}
