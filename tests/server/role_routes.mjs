import { romanText } from "../scenario/files.mjs";
import { noise, upload } from "../support/pictures.mjs";
import { Run } from "../support/server.mjs";
import { password, settings, tokenOf, Visitor } from "../support/visitor.mjs";
import { signIn } from "./people.mjs";
import { allBut, everyone, insiders, members, signedIn } from "./role_cast.mjs";

const [organiser, holder, premier] = [["organiser"], ["link_holder"], "prime_minister"];
const mayOrganise = ["owner", "organiser"];
const hidden = { refusal: (role) => (signedIn.includes(role) ? "404 not_found" : "401 signed_out") };
const linked = { refusal: () => "404 bad_token" };
const [aside, afresh] = [{ aside: true }, { afresh: true }];

/**
 * `who` may use it, by docs/developer/protocol.md. `scene` is made once and passed to `request`, which gives a role's
 * `body` and the `ids` for the stars that follow the campaign's. `undo` follows each success. `refusal` gives a role's
 * failure where it is not `401 signed_out` or `403 forbidden`. A row that is `afresh` has a campaign to itself, and
 * those that are `aside` share one to which they may add seats.
 */
const row = (route, who, more) => ({ route, who, ...more });
const sending = (body) => ({ request: () => ({ body }) });
const naming = (scene) => ({ scene, request: (_cast, _role, id) => ({ ids: [id] }) });

/** Whoever lacks the link tries the best token that he has, or else an invitation that has been used. */
const withLink = (scene, request) => ({
  ...linked,
  scene,
  request: (cast, role, link) => request(role === "link_holder" ? link : (cast.tokens[role] ?? cast.spentLink)),
});
const posting = (fields) => (token) => ({ body: { token, ...fields } });
const inPath = (token) => ({ ids: [token] });

const freeSeat = (cast) => cast.organise("POST", "seats");
const freeSeatsId = naming(async (cast) => (await freeSeat(cast)).seat);
const invitation = async (cast) => tokenOf((await freeSeat(cast)).link);
const clubLink = async (cast) => tokenOf((await cast.organise("POST", "club-link")).link);
/** Resolves to the account of a newcomer who has asked for a seat. */
const applicant = (name) => async (cast) => {
  await freeSeat(cast);
  return (await Visitor.signUp(cast.server, await clubLink(cast), name)).account.id;
};
const hook = (cast, topic) => ({ service: "ntfy", address: `${cast.hooks.url}/${topic}`, occasions: [] });
const credentials = (cast, role) => ({ name: (cast.people[role] ?? cast.people.outsider).account.name, password });
const ownOneOff = naming(
  async ({ people }) => (await people[premier].ok("POST", "/api/tables", { name: "Tamai" })).table,
);

const file = Buffer.from(romanText).toString("base64");
const savedScenario = (body) => ({
  scene: ({ people }) => people.organiser.ok("POST", "/api/scenarios/saved", { file }),
  request: (_cast, _role, { id }) => ({ ids: [id], body }),
});

async function recoveryLink({ databaseUrl, server }) {
  const run = new Run(["recover", "Newcomer", "--database-url", databaseUrl, "--public-url", server.url]);
  await run.ended;
  return tokenOf(run.stdout.trim());
}

async function spareSignIn({ server, people }) {
  const spare = await signIn(server, people[premier].account.name);
  return (await spare.ok("GET", "/api/account/sign-ins")).sign_ins.find(({ current }) => current).id;
}

async function confirmationLink({ people, mail }) {
  await people[premier].ok("POST", "/api/channels", { service: "email", address: "premier@club.test", occasions: [] });
  return tokenOf((await mail.next("premier@club.test")).links[0]);
}

async function unsubscribeLink({ people, mail }) {
  const { id } = await mail.confirm(people.outsider, "outsider@club.test", []);
  await people.outsider.ok("POST", `/api/channels/${id}/test`);
  return (await mail.next("outsider@club.test")).headers["list-unsubscribe"].match(/(\w+)>/)[1];
}

async function calendarLink({ people }) {
  return (await people[premier].ok("POST", "/api/calendar")).link.match(/(\w+)\.ics$/)[1];
}

const inCampaign = {
  refusal: (role) => (["stranger", "link_holder"].includes(role) ? "401 signed_out" : "403 forbidden"),
};
const premiersPhoto = async ({ people, path }) =>
  (await people[premier].ok("POST", `${path}/photos`, upload(noise("Kept")))).id;

const signInCode = async ({ people }) => (await people[premier].ok("POST", "/api/session/code")).code;

async function pushedDivision({ people, campaign }) {
  const seat = await people[premier].sit(campaign);
  await seat.play({ ...seat.action("table_motion").suggestion, measures: [{ kind: "resolution", text: "Tea" }] });
  await seat.close();
  const { open } = await people[premier].ok("POST", "/api/push/check", { address: "" });
  return { matter: open.find((matter) => matter.startsWith(`${campaign}/${seat.view.me}/vote`)), vote: "yea" };
}

function channelRows(keeper, listOf) {
  const channel = (topic, body) => ({
    ...hidden,
    scene: (cast) => cast.people[keeper].ok("POST", listOf(cast), hook(cast, topic)),
    request: (_cast, _role, { id }) => ({ ids: [id], body }),
  });
  return [
    row("PUT /api/channels/*", [keeper], channel("edited", { occasions: ["gazette"] })),
    row("POST /api/channels/*/test", [keeper], channel("tested")),
    row("DELETE /api/channels/*", [keeper], channel("deleted")),
  ];
}

export const routes = [
  row("GET /", everyone),
  row("GET /healthz", everyone),
  row("GET /api/session", everyone),
  row("DELETE /api/session", everyone, {
    undo: (cast, role) => cast.people[role]?.ok("POST", "/api/session", credentials(cast, role)),
  }),
  row("POST /api/session", everyone, { request: (cast, role) => ({ body: credentials(cast, role) }) }),
  row("POST /api/accounts", holder, { ...aside, ...withLink(invitation, posting({ name: "Newcomer", password })) }),
  row("GET /api/accounts", ["owner"]),
  row("PUT /api/accounts/*/permission", ["owner"], {
    request: ({ people }) => ({ ids: [people.organiser.account.id], body: { may_organise: true } }),
  }),
  row("GET /api/server", ["owner"]),
  row("POST /api/server/password-links", ["owner"], {
    request: ({ people }) => ({ body: { account: people.outsider.account.id, password } }),
  }),
  row("GET /api/account/sign-ins", signedIn),
  row("DELETE /api/account/sign-ins/*", [premier], { ...hidden, ...naming(spareSignIn) }),
  row("PUT /api/account/password", signedIn, sending({ old_password: password, password })),
  row("POST /api/recoveries", everyone, sending({ name: "Newcomer" })),
  row("POST /api/recoveries/preview", holder, withLink(recoveryLink, posting())),
  row("POST /api/recoveries/accept", holder, withLink(recoveryLink, posting({ password }))),
  // The General in India came in by the used invitation that the others try.
  row("POST /api/invitations/preview", [...holder, "general_india"], { ...aside, ...withLink(invitation, posting()) }),
  row("POST /api/invitations/accept", signedIn, {
    scene: ({ people }) =>
      people.owner.ok("POST", "/api/campaigns", {
        name: "Open to all",
        settings: { ...settings, members: everyone.length },
        organiser_plays: false,
      }),
    request: (_cast, role, { seats }) => ({ body: { token: tokenOf(seats[everyone.indexOf(role)].link) } }),
  }),
  row("GET /api/campaigns", signedIn),
  row("POST /api/campaigns", mayOrganise, sending({ name: "Mine", settings, organiser_plays: true })),
  row("GET /api/campaigns/*/photos", insiders, inCampaign),
  row("POST /api/campaigns/*/photos", [...organiser, ...members], {
    ...inCampaign,
    request: (_cast, role) => ({ body: upload(noise(role)) }),
  }),
  row("GET /api/campaigns/*/photos/*", insiders, { ...inCampaign, ...naming(premiersPhoto) }),
  row("DELETE /api/campaigns/*/photos/*", [premier, ...organiser], {
    ...inCampaign,
    ...naming(premiersPhoto),
    undo: premiersPhoto,
  }),
  row("POST /api/practice", signedIn, sending({})),

  row("PUT /api/campaigns/*/name", organiser, { ...aside, ...sending({ name: "Renamed" }) }),
  row("DELETE /api/campaigns/*", [], {
    refusal: (role) =>
      role === "organiser" ? "409 needs_vote" : signedIn.includes(role) ? "403 forbidden" : "401 signed_out",
  }),
  row("PUT /api/campaigns/*/hidden", [...organiser, ...members]),
  row("DELETE /api/campaigns/*/hidden", [...organiser, ...members]),
  row("GET /api/campaigns/*/visit", [...organiser, ...members, "spectator"], inCampaign),
  row("PUT /api/campaigns/*/looked", [...organiser, ...members], { ...inCampaign, ...sending({ through: 1 }) }),
  row("GET /api/campaigns/*/notebook", [...organiser, ...members], inCampaign),
  row("PUT /api/campaigns/*/notebook", [...organiser, ...members], {
    ...inCampaign,
    ...sending({ text: "Mine", replaces: 0 }),
  }),
  row("GET /api/campaigns/*/seats", organiser),
  row("POST /api/campaigns/*/seats", organiser, aside),
  row("POST /api/campaigns/*/seats/*/bot", organiser, { ...aside, ...freeSeatsId }),
  row("POST /api/campaigns/*/seats/*/invitation", organiser, { ...aside, ...freeSeatsId }),
  row("DELETE /api/campaigns/*/seats/*/invitation", organiser, { ...aside, ...freeSeatsId }),
  row("DELETE /api/campaigns/*/seats/*/member", organiser, { ...afresh, ...naming(({ ids }) => ids[premier]) }),
  row("DELETE /api/campaigns/*/seat", members, afresh),
  row("PUT /api/campaigns/*/organiser", organiser, {
    ...afresh,
    request: ({ ids }) => ({ body: { seat: ids[premier] } }),
  }),
  row("GET /api/campaigns/*/club-link", organiser),
  row("POST /api/campaigns/*/club-link", organiser),
  row("DELETE /api/campaigns/*/club-link", organiser),
  row("POST /api/campaigns/*/applicants/*", organiser, {
    ...afresh,
    scene: applicant("Admitted"),
    request: (_cast, _role, id) => ({ ids: [id], body: {} }),
  }),
  row("DELETE /api/campaigns/*/applicants/*", organiser, { ...aside, ...naming(applicant("Refused")) }),
  row("POST /api/applications/preview", holder, withLink(clubLink, posting())),
  row("POST /api/applications", allBut(signedIn, ...members), {
    scene: clubLink,
    request: (_cast, _role, token) => ({ body: { token } }),
    refusal: (role) => (members.includes(role) ? "409 already_seated" : "401 signed_out"),
  }),
  row("GET /api/applications", signedIn),
  row("DELETE /api/applications/*", allBut(signedIn, ...members), { ...hidden, ...naming(({ campaign }) => campaign) }),
  row("GET /api/campaigns/*/onlookers", organiser),
  row("POST /api/campaigns/*/spectators", organiser, { undo: (cast) => cast.admitSpectator() }),
  row("DELETE /api/campaigns/*/spectators", organiser, { undo: (cast) => cast.admitSpectator() }),
  row("GET /api/campaigns/*/publication", [...organiser, ...members]),
  row("POST /api/campaigns/*/publication", organiser),
  row("DELETE /api/campaigns/*/publication", organiser),
  row("POST /api/campaigns/*/umpire", organiser, {
    scene: async (cast) => (await cast.sit()).grant({ kind: "name_umpire", name: "Ursula" }),
  }),
  row("DELETE /api/campaigns/*/umpire", organiser),
  row("POST /api/campaigns/*/token", members),
  row("DELETE /api/campaigns/*/token", members),

  row("GET /api/tables", signedIn),
  row("GET /api/tables/forces", signedIn),
  row("POST /api/tables", signedIn, sending({ name: "Abu Klea" })),
  row("POST /api/tables/*/links", [premier], { ...hidden, ...ownOneOff }),
  row("DELETE /api/tables/*", [premier], { ...hidden, ...ownOneOff }),

  row("GET /api/scenarios", signedIn),
  row(
    "GET /api/scenarios/built-in/*",
    signedIn,
    naming(() => "roman_frontier"),
  ),
  row("GET /api/scenarios/format", everyone),
  row("POST /api/scenarios/reading", mayOrganise, sending({ file })),
  row("POST /api/scenarios/check", mayOrganise, sending({ file })),
  row("POST /api/scenarios/trial", mayOrganise, sending({ file, months: 1, first: 1, last: 1 })),
  row("POST /api/scenarios/saved", mayOrganise, sending({ file })),
  row("GET /api/scenarios/saved/*", organiser, { ...hidden, ...savedScenario() }),
  row("PUT /api/scenarios/saved/*", organiser, {
    ...savedScenario({ file, replaces: 1 }),
    refusal: (role) =>
      role === "owner" ? "404 not_found" : signedIn.includes(role) ? "403 forbidden" : "401 signed_out",
  }),
  row("DELETE /api/scenarios/saved/*", organiser, { ...hidden, ...savedScenario() }),

  row("GET /api/push", everyone),
  row("POST /api/push/check", signedIn, sending({ address: "" })),
  row("POST /api/push/vote", [premier], {
    scene: pushedDivision,
    request: (_cast, _role, body) => ({ body }),
  }),
  row("GET /api/account/notices", signedIn),
  row("PUT /api/account/notices", signedIn, sending({})),
  row("POST /api/session/code", signedIn),
  row(
    "POST /api/session/code/accept",
    holder,
    withLink(signInCode, (code) => ({ body: { code } })),
  ),
  row("GET /api/channels", signedIn),
  row("POST /api/channels", signedIn, { request: (cast, role) => ({ body: hook(cast, role) }) }),
  row("GET /api/campaigns/*/channels", organiser),
  row("POST /api/campaigns/*/channels", organiser, { request: (cast) => ({ body: hook(cast, "club") }) }),
  ...channelRows(premier, () => "/api/channels"),
  ...channelRows("organiser", ({ path }) => `${path}/channels`),
  row("POST /api/confirmation", holder, withLink(confirmationLink, posting())),
  row("POST /api/unsubscribe/*", holder, withLink(unsubscribeLink, inPath)),
  row("GET /api/unsubscribe/*", everyone, { request: ({ spentLink }) => inPath(spentLink) }),
  row("GET /api/calendar", signedIn),
  row("POST /api/calendar", signedIn),
  row("DELETE /api/calendar", signedIn),
  row("GET /api/calendar/*.ics", holder, withLink(calendarLink, inPath)),

  // These end the campaign and the accounts, so they come last.
  row("GET /api/campaigns/*/record", [...organiser, ...members], {
    scene: (cast) => cast.carry({ kind: "end_campaign" }),
    ...inCampaign,
  }),
  row("POST /api/campaigns/*/rematch", organiser, sending({ name: "Again" })),
  row("POST /api/account/deletion", allBut(signedIn, "owner"), {
    ...sending({ password }),
    refusal: (role) => (role === "owner" ? "409 only_owner" : "401 signed_out"),
  }),
];

/** Resolves to "200", or to a failure's status and code. */
export async function ask(cast, role, route, { ids = [], body } = {}) {
  const [method, pattern] = route.split(" ");
  const left = [...ids];
  const path = pattern.replace("/api/campaigns/*", cast.path).replaceAll("*", () => left.shift());
  const headers = cast.tokens[role] ? { authorization: `Bearer ${cast.tokens[role]}` } : {};
  const reply = await (cast.people[role] ?? new Visitor(cast.server)).send(method, path, body, headers);
  return reply.status === 200 ? "200" : `${reply.status} ${reply.body?.code}`;
}
