// The editor's own edits, judged by the server's checker.
import assert from "node:assert/strict";
import { after, before, describe, it } from "node:test";
import { importClient } from "../client/source.mjs";
import { builtInIds } from "../scenario/files.mjs";
import { Server } from "../support/server.mjs";
import { Visitor } from "../support/visitor.mjs";
import { unlimited } from "./setup.mjs";

const editor = (file) => importClient(`features/editor/${file}.ts`);
const { formatOf, partAt, recordOf, thingsIn } = await editor("format");
const { blankOf, nextItem } = await editor("blanks");
const { keepTheatres } = await editor("theatres");
const { withoutLooseEnds } = await editor("prune");
const { addBox, setLink, toggleLane } = await editor("map-edits");

const idsOf = (items) => items.map(({ id }) => id);
const boxOf = ({ map }, id) => map.boxes.find((box) => box.id === id);

describe("the editor's edits", () => {
  let server;
  let owner;
  let format;
  before(async () => {
    server = await Server.start({ demo: 0, args: unlimited });
    owner = await Visitor.signUp(server, server.ownerToken, "Owner");
    format = formatOf(await owner.ok("GET", "/api/scenarios/format"));
  });
  after(() => server.dispose());

  const builtIn = async (id) => JSON.parse((await owner.ok("GET", `/api/scenarios/built-in/${id}`)).json);
  const fileOf = (scenario) => Buffer.from(JSON.stringify(scenario)).toString("base64");
  const faultsOf = async (scenario) =>
    (await owner.ok("POST", "/api/scenarios/check", { file: fileOf(scenario) })).faults;

  for (const id of builtInIds) {
    it(`cuts ${id} down to each of its theatres, which bots can then play`, async () => {
      const whole = await builtIn(id);
      for (const theatre of new Set(whole.areas.map((area) => area.theatre))) {
        const cut = keepTheatres(format, whole, [theatre]);
        assert.deepEqual(await faultsOf(cut), [], theatre);
        assert.deepEqual(idsOf(cut.areas), idsOf(whole.areas.filter((area) => area.theatre === theatre)));
        assert.ok(idsOf(cut.sides).every((side) => cut.posts.some(({ sides }) => sides.includes(side))));
        const trial = { file: fileOf(cut), months: 2, first: 1, last: 1 };
        assert.equal((await owner.ok("POST", "/api/scenarios/trial", trial)).campaigns, 1);
      }
    });
  }

  it("keeps what a theatre needs, and nothing of the others", async () => {
    const whole = await builtIn("sun_never_sets");
    const nile = keepTheatres(format, whole, ["egypt"]);
    const beyond = nile.map.boxes.filter(({ region }) => region === "stations");
    assert.deepEqual(idsOf(beyond), ["england", "gibraltar", "malta"]);
    assert.deepEqual(idsOf(nile.nationalities), ["british", "egyptian", "sudanese", "french"]);
    assert.deepEqual(
      nile.posts.map(({ title }) => title),
      [
        "Prime Minister",
        "General in Egypt and the Sudan",
        "Officer of Egyptian Auxiliaries",
        "Leader of the Dervishes",
      ],
    );
    // The first murders the envoy to Burma, and the seventeenth captures the envoy to the Sudan.
    assert.deepEqual(
      ["card_1", "card_17"].map((card) => idsOf(nile.cards).includes(card)),
      [false, true],
    );

    const frontier = keepTheatres(format, whole, ["afghanistan"]);
    assert.ok(idsOf(frontier.troops).includes("indian_infantry") && boxOf(frontier, "india_30"));
    assert.deepEqual(new Set(frontier.deployment.map(({ box }) => box)), new Set(["england", "afghanistan_4"]));
  });

  it("takes with a card the lanes that it would open, and with a box its links and garrisons", async () => {
    const whole = await builtIn("sun_never_sets");
    const cut = withoutLooseEnds(format, {
      ...whole,
      cards: whole.cards.filter(({ id }) => id !== "card_21"),
      map: { ...whole.map, boxes: whole.map.boxes.filter(({ id }) => id !== "india_43") },
    });
    assert.deepEqual(await faultsOf(cut), []);
    assert.equal(cut.map.sea_lanes.length, whole.map.sea_lanes.length - 2);
    assert.equal(cut.deployment.length, whole.deployment.length - 1);
  });

  it("keeps both ends of each link in step", async () => {
    const { id, scenario: added } = addBox(await builtIn("roman_frontier"), { latitude: 43.6, longitude: 1.44 });
    assert.deepEqual(boxOf(added, id).neighbours, ["massilia"]);
    const paved = setLink(added, [id, "lugdunum"], "rails", true);
    const sailed = toggleLane(paved, boxOf(paved, id), boxOf(paved, "rome"));
    const parted = setLink(sailed, ["lugdunum", id], "neighbours", false);
    for (const scenario of [added, paved, sailed, parted]) assert.deepEqual(await faultsOf(scenario), []);
    assert.deepEqual([boxOf(paved, id).rails, boxOf(parted, id).rails], [["lugdunum"], []]);
  });

  it("starts a card, a post and each kind of effect and condition with no field missing or out of range", async () => {
    const whole = await builtIn("roman_frontier");
    const known = { scenario: whole, things: thingsIn(format, whole) };
    const next = (list) => nextItem(partAt(format, [list, 0]), whole[list], known);
    const cards = ["effects", "when"].flatMap((list) => {
      const choice = partAt(format, ["cards", 0, list, 0]);
      return choice.parts.map(({ type: kind }) => ({
        ...next("cards"),
        id: `new_${kind}`,
        [list]: [blankOf(recordOf(choice, { kind }), known)],
      }));
    });
    const faults = await faultsOf({
      ...whole,
      cards: [...whole.cards, ...cards],
      posts: [...whole.posts, next("posts")],
    });
    // An expedition's port starts as home, which lies in no area, and a reinforcement starts with nobody in it.
    assert.deepEqual(
      faults.map(({ path }) => path.split(".").at(-1)),
      ["port", "effects[0]"],
    );
  });
});
