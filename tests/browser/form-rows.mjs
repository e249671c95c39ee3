// A row for each form, in an order in which one campaign can reach them all. form-trial.mjs says what the keys mean.
import { result } from "../support/dispute.mjs";
import { noise } from "../support/pictures.mjs";
import { aimAt, fill } from "./companion-actions.mjs";
import { grant } from "./founded.mjs";
import { choose, field, item, panel, tickOnly } from "./user-actions.mjs";

const [premier, general, mahdi] = ["prime_minister", "general_egypt", "general_south_africa"];
const reason = "Your reason, which everyone will read";
const write = (text) => (form) => form.getByRole("textbox").fill(text);

/**
 * The forms of a campaign. `at` is who sees the form, and on which page. `prepare` brings the campaign to where it is
 * offered. A row is named for its action, or else for its component, and then it says how to `find` the form.
 */
export function actionRows(club) {
  const { seats } = club;
  const seatOf = (post) => seats[post].view.me;
  const nameOf = (post) => seats[post].view.members.find(({ seat }) => seat === seatOf(post)).name;
  const offer = async (post, kind, change) => {
    await club.view();
    await seats[post].play({ ...seats[post].action(kind).suggestion, ...change });
  };
  const musterOnly = () => offer(mahdi, "native_orders", { orders: [{ kind: "deploy", box: "sudan_8" }] });
  const report = (victor) => seats[general].play({ kind: "report_battle", battle: 1, result: result(victor) });
  const motion = (kind, submit, post) => ({
    at: [post, "house"],
    blank: true,
    fill: (form) => field(form, "Words of the resolution").fill("Tea"),
    submit,
    sends: { kind, measures: [{ kind: "resolution", text: "Tea" }] },
  });
  return {
    say: { at: [premier, "house"], blank: true, fill: write("Order"), submit: "Say it", sends: { text: "Order" } },
    Reply: {
      at: [premier, `talk&talk=letter.${seatOf(general)}`],
      find: (page) => page.locator("form"),
      blank: true,
      fill: write("Hold on"),
      submit: "Send",
      sends: { channel: "letter", text: "Hold on" },
    },
    appoint: {
      at: [premier, "house"],
      stands: true,
      fill: (form) => form.getByRole("combobox").selectOption({ label: nameOf(general) }),
      submit: "Appoint",
      sends: { seat: seatOf(general) },
    },
    annotate: {
      prepare: () => seats[premier].play({ kind: "appoint", office: "secretary", seat: seatOf(premier) }),
      at: [premier, "house"],
      blank: true,
      fill: write("Uproar"),
      submit: "Enter it",
      sends: { text: "Uproar" },
    },
    ArticleEditor: {
      at: [general, "gazette"],
      async find(page) {
        const write = page.getByRole("button", { name: "Write", exact: true });
        await write.waitFor();
        await write.evaluate((handle) => handle.getAttribute("aria-expanded") === "false" && handle.click());
        await field(page, "Title").waitFor();
        return panel(page, "Write");
      },
      blank: true,
      vanishes: true,
      fill: (form) =>
        field(form, "Title")
          .fill("Khartoum")
          .then(() => field(form, "Text").fill("It holds.")),
      submit: "Send to press",
      sends: { kind: "write_article", form: "lead", title: "Khartoum", text: "It holds." },
    },
    native_orders: {
      at: [mahdi, "natives"],
      blank: true,
      vanishes: true,
      fill: (form) => choose(form, "Muster at", "Khartoum"),
      submit: "Deploy",
      sends: { orders: [{ kind: "deploy", box: "sudan_8" }] },
    },
    "ForceOrders, to march": {
      at: [mahdi, "natives"],
      find: (page) => item(page, "Force 1"),
      blank: true,
      fill: (form) => choose(form, "March to", "Berber"),
      submit: "March",
      sends: {
        orders: [
          { kind: "deploy", box: "sudan_8" },
          { kind: "march", force: 1, to: "sudan_5" },
        ],
      },
    },
    "ForceOrders, to split": {
      prepare: musterOnly,
      at: [mahdi, "natives"],
      find: (page) => item(page, "Force 1"),
      fill: (form) =>
        form
          .getByRole("button", { name: "Split…" })
          .click()
          .then(() => form.getByLabel(/^Infantry/).fill("10")),
      submit: "Split them off",
      sends: {
        orders: [
          { kind: "deploy", box: "sudan_8" },
          { kind: "split", force: 1, strength: { infantry: 10 } },
        ],
      },
    },
    name_general: {
      at: [general, "forces"],
      stands: true,
      fill: write("Gordon"),
      submit: "Take this name",
      sends: { name: "Gordon" },
    },
    name_unit: {
      at: [general, "forces"],
      stands: true,
      fill: write("Camel Corps"),
      submit: "Give it this name",
      sends: { name: "Camel Corps" },
    },
    set_standing_orders: {
      prepare: musterOnly,
      at: [general, "club"],
      stands: true,
      fill: (form) => form.getByLabel(/^Abstain on motions/).check(),
      submit: "Leave these orders",
      sends: { orders: [{ kind: "abstain_elsewhere" }] },
    },
    give_vote: {
      at: [general, "club"],
      blank: true,
      vanishes: true,
      fill: (form) => choose(form, "Vote as this member does", nameOf(premier)),
      submit: "Give my vote",
      sends: { to: seatOf(premier) },
    },
    go_away: {
      prepare: () => seats[general].play({ kind: "give_vote" }),
      at: [general, "club"],
      blank: true,
      vanishes: true,
      fill: (form) => field(form, "Away until").fill("2030-02-01T12:00"),
      submit: "Go away",
      sends: { until: Date.parse("2030-02-01T12:00Z") / 1000 },
    },
    come_back: { at: [general, "club"], submit: "I am back", sends: { kind: "come_back" } },
    set_pacing: {
      at: ["organiser", "club"],
      stands: true,
      fill: (form) => form.getByRole("radio", { name: "Daily" }).check(),
      submit: "Keep this pace",
      sends: { pacing: { pace: "daily" } },
    },
    extend: {
      at: ["organiser", "club"],
      blank: true,
      asks: true,
      fill: (form) => field(form, "Extend by").fill("2"),
      submit: "Extend it",
      sends: { minutes: 120 },
    },
    correct: {
      at: ["organiser", "club"],
      blank: true,
      asks: true,
      fill: (form) => fill(form, { "Sum (£)": "£1,500", [reason]: "A slip" }),
      submit: "Make the correction",
      sends: { correction: { kind: "money", sum: 1500 } },
    },
    open_petition: {
      at: [general, "club"],
      only: "umpire",
      blank: true,
      vanishes: true,
      fill: (form) => fill(form, { "The name of the umpire’s account": "Referee", [reason]: "We quarrel" }),
      submit: "Ask the club",
      sends: { request: { kind: "name_umpire", name: "Referee" } },
    },
    answer_petition: {
      at: [premier, "club"],
      // Only a vote for it is asked about, and that question must go when he changes his mind.
      fill: (form) => form.getByRole("button", { name: "Yea" }).click(),
      submit: "Nay",
      sends: { vote: "nay" },
    },
    withdraw_petition: { at: [general, "club"], asks: true, submit: /^Withdraw/, sends: { kind: "withdraw_petition" } },
    call_time: { at: [premier, "desk"], asks: true, submit: /^Call time/, sends: { kind: "call_time" } },
    table_motion: { prepare: () => club.playUntil("sitting"), ...motion("table_motion", "Table the motion", premier) },
    propose_motion: motion("propose_motion", "Propose the motion", general),
    cast_vote: { at: [general, "house"], submit: "Nay", sends: { vote: "nay" } },
    Debate: {
      at: [general, "house"],
      async find(page) {
        const card = item(page, "Motion 1");
        await card.waitFor();
        await card.getByRole("button", { name: "Speak on this motion" }).evaluateAll(([link]) => link?.click());
        return card;
      },
      blank: true,
      fill: write("Shame"),
      submit: "Speak",
      sends: { motion: 1, text: "Shame" },
    },
    Ask: {
      at: ["general_china", "intelligence"],
      find: (page) => panel(page, "Dossier: the Dervishes"),
      fill: (form) => choose(form, "Question", "own words").then(() => write("Have they guns?")(form)),
      submit: "Propose a motion to ask it",
      sends: {
        measures: [{ kind: "spy", area: "sudan", questions: [{ kind: "free_text", text: "Have they guns?" }] }],
      },
    },
    LoanForm: {
      at: ["general_india", "treasury"],
      async find(page) {
        await panel(page, "Loans").getByRole("button", { name: "Borrow…" }).click();
        return panel(page, "Loans");
      },
      fill: (form) => field(form, "Sum (£)").fill("2,500"),
      submit: "Propose a motion to borrow",
      sends: { measures: [{ kind: "borrow", sum: 2500 }] },
    },
    order_march: {
      at: [general, "house"],
      blank: true,
      async fill(form) {
        await tickOnly(form, "Units", [/^Sudanese infantry/]);
        await choose(form, "Destination", "Kassala");
      },
      submit: "Order the march",
      sends: { march: { to: "sudan_7" } },
    },
    cancel_march: { at: [general, "house"], submit: "Cancel the march to Kassala", sends: { units: [18] } },
    order_search: {
      prepare: () => offer(general, "order_search", { boxes: ["sudan_5"] }),
      at: [general, "house"],
      stands: true,
      fill: (form) => form.getByLabel(/^Berber/).uncheck(),
      submit: "Order the search",
      sends: { boxes: [] },
    },
    ask_spy: {
      async prepare() {
        await club.carry();
        const measures = [{ kind: "grant_spies", area: "sudan", officer: seatOf(general), count: 2 }];
        await offer(premier, "table_motion", { measures });
        await club.carry();
      },
      at: [general, "intelligence"],
      blank: true,
      asks: true,
      async fill(form) {
        await choose(form, "Question", "own words");
        await write("Are they fasting?")(form);
        await choose(form, "Question", "any guns");
        await choose(form, "Question", "own words");
      },
      submit: "Send the spy",
      sends: { question: { kind: "free_text", text: "Are they fasting?" } },
    },
    answer_spy: {
      at: [mahdi, "intelligence"],
      asks: true,
      // He changes his mind, and only the second question may stay.
      fill: (form) => form.getByRole("button", { name: "Yes" }).click(),
      submit: "No",
      sends: { answer: false },
    },
    done: {
      prepare: () => offer(premier, "table_motion"),
      at: [premier, "house"],
      asks: true,
      overtake: () => offer(premier, "table_motion", { measures: [{ kind: "resolution", text: "Cake" }] }),
      submit: /^Say that you are done/,
      sends: { kind: "done" },
    },
    name_force: {
      prepare: () => club.playUntil("contact"),
      at: [mahdi, "forces"],
      stands: true,
      fill: (form) => field(form, "Its leader").fill("Osman"),
      submit: "Give it these names",
      sends: { force: 1, leader: "Osman" },
    },
    attack: {
      at: [mahdi, "natives"],
      stands: true,
      fill: (form) => form.getByLabel(/^Khartoum/).check(),
      submit: "Give the order",
      sends: { boxes: ["sudan_8"] },
    },
    open_table: {
      prepare: () => club.playUntil("battles"),
      at: [mahdi, "battles"],
      submit: "Play it on the table",
      sends: { kind: "open_table" },
    },
    AddPhoto: {
      at: [general, "battles"],
      find: (page) => page.locator(".add-photo"),
      async fill(form) {
        await form
          .locator("[type=file]")
          .setInputFiles({ name: "table.jpg", mimeType: "image/jpeg", buffer: noise(1) });
        await field(form, "Caption").fill("The square");
      },
      submit: "Add it",
      sends: { battle: 1, caption: "The square" },
    },
    report_battle: {
      at: [general, "battles"],
      blank: true,
      fill: (form) => fill(form, { "Imperial victory": true, "Infantry: killed": 4 }),
      submit: "Send the report",
      sends: { result: { victor: "imperial", native_losses: { infantry: { killed: 4 } } } },
    },
    confirm_battle: {
      at: [mahdi, "battles"],
      asks: true,
      overtake: () => report("draw"),
      submit: /^Confirm/,
      sends: { result: { victor: "draw" } },
    },
    dispute_battle: {
      prepare: () => refight(club).then(() => report("draw")),
      at: [mahdi, "battles"],
      asks: true,
      fill: write("We held the wells "),
      overtake: () => report("imperial"),
      submit: /^Dispute/,
      sends: { reason: "We held the wells" },
    },
    settle_battle: {
      at: ["organiser", "battles"],
      asks: true,
      fill: (form) => field(form, "Draw").check(),
      submit: "Settle it",
      sends: { result: { victor: "draw" } },
    },
    quick_battle: {
      prepare: () => refight(club),
      at: [mahdi, "battles"],
      stands: true,
      fill: (form) => form.getByLabel(/^Ambush/).check(),
      submit: "Send my plan",
      sends: { plan: { tactic: "ambush" } },
    },
    fight_online: {
      at: [mahdi, "battles"],
      fill: (form) => form.getByLabel(/^Live/).check(),
      submit: /online/,
      sends: { kind: "fight_online", live: true },
    },
  };
}

/** Rewinds to the start of the first battles. */
async function refight(club) {
  const { id } = (await club.view()).affairs.windows.find(({ window }) => window === "battles");
  const organiser = await club.visitors.organiser.sit(club.campaign);
  await organiser.play({ kind: "open_petition", request: { kind: "rewind", window: id }, reason: "Again" });
  await grant(club);
  await organiser.until(({ view }) => view.battles[0]?.status === "unfought");
}

const sinceJanuary = { level: 4, began: "1875-01" };

/** In a campaign that has this `opening`, where the Afghans keep the window open. */
export const musterRow = {
  opening: {
    month: "1875-02",
    areas: { sudan: sinceJanuary, afghanistan: sinceJanuary },
    members: [{ post: premier, sides: ["dervish"] }],
  },
  stands: true,
  async fill(form) {
    await choose(form, "Add a force at", "Khartoum");
    await field(form, "Infantry").fill("90");
  },
  submit: /^Enter/,
  sends: { area: "sudan", forces: [{ box: "sudan_8", strength: { infantry: 90 }, inside: false }] },
};

export const ballotRow = {
  stands: true,
  fill: (form) => choose(form, "Add a post", "General in China"),
  submit: /^(Cast|Change) my ballot/,
  sends: { posts: ["general_china"] },
};

const [company, band] = ["British infantry 1", "Dervish infantry 1"];

/** The companion's forms. `of` is the piece, if any, and the offer. */
export const entryRows = {
  muster: {
    of: [null, "Muster Imperial troops"],
    fill: (form) => choose(form, "People", "British").then(() => fill(form, { Figures: 60 })),
    sends: { figures: 60 },
  },
  muster_guns: { of: [null, "Bring up Imperial guns"] },
  set_ground: { of: [null, "Lay out the ground"], values: { "A river": true, "Small fort": true, Native: true } },
  add_train: { of: [null, "Add pack animals or a wagon"], values: { Animals: 3 }, sends: { animals: 3 } },
  add_boat: { of: [null, "Add a boat"], values: { Steamer: true }, sends: { hull: "steamer" } },
  amend: { of: [company, "Amend"], values: { Ammunition: 2 }, sends: { ammunition: 2 } },
  attach: { of: ["Imperial pack train 1", "Give it an escort"] },
  resupply: { of: [company, "Draw ammunition"] },
  sail: { of: ["Imperial steamer 1", "Sail"], values: { Upstream: true }, sends: { helm: "upstream" } },
  move: { of: ["British infantry 2", "Move"], values: { "Inches moved": "2½" }, sends: { distance: 2.5 } },
  fire: {
    of: ["British infantry 3", "Fire"],
    fill: (form) => aimAt(form, "Dervish infantry 3").then(() => fill(form, { "Range in inches": "18.5″" })),
    sends: { range: 18.5 },
  },
  join: { of: ["Dervish infantry 2", "Join another band"] },
  lose: { of: [band, "Enter losses"], values: { "Figures fallen": 1 }, sends: { fallen: 1 } },
  fight: { of: ["British infantry 2", "Fight a round of melee"], fill: (form) => aimAt(form, "Dervish infantry 3") },
  conclude: { of: [null, "End the game"], values: { "Imperial victory": true }, sends: { victor: "imperial" } },
  corner: { of: [band, "See if it is cornered"], values: { "Inches to the nearest enemy": 5 }, sends: { distance: 5 } },
};
