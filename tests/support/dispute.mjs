import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { playUntil, settle } from "./seat.mjs";
import { settings, tokenOf, Visitor } from "./visitor.mjs";

/** The built-in scenario, with one card that brings war to the Sudan and keeps the peace elsewhere on any dice. */
export function warInTheSudan(opening) {
  const scenario = JSON.parse(readFileSync(new URL("../../core/scenarios/sun_never_sets.json", import.meta.url)));
  const modifiers = Object.fromEntries(scenario.areas.map(({ id }) => [id, id === "sudan" ? 9 : -9]));
  scenario.cards = [{ id: "mahdi", title: "The Mahdi", text: "The Sudan rises.", modifiers }];
  scenario.map.sea_lanes = scenario.map.sea_lanes.filter((lane) => !lane.opened_by);
  return Buffer.from(JSON.stringify({ ...scenario, opening })).toString("base64");
}

export const result = (victor) => ({ victor, surrender: false, imperial_losses: [], native_losses: {} });

/**
 * Founds a campaign with a member in every seat, and plays to the Dervishes' first orders. The organiser plays only if
 * he has a `post`. Resolves to the campaign's id, and the members' sockets and visitors by post.
 */
export async function foundAtWar(organiser, { post, rosters, opening } = {}) {
  const { campaign, seats: roll } = await organiser.ok("POST", "/api/campaigns", {
    name: "Thursday night",
    settings: { ...settings, rosters },
    organiser_plays: Boolean(post),
    scenario: warInTheSudan(opening),
  });
  const members = [];
  const people = [];
  for (const { seat, link } of roll) {
    const visitor = link ? await Visitor.signUp(organiser.server, tokenOf(link), `Member of ${seat}`) : organiser;
    members.push(await visitor.sit(campaign));
    people.push(visitor);
  }
  for (const member of members) {
    const posts = post && member === members[0] ? [post] : [];
    await member.play({ ...member.action("cast_ballot").suggestion, candidates: [roll[1].seat], posts });
    await member.barrier();
  }
  await playUntil(members, (view) => view.calendar.window === "native_orders");
  const postOf = ({ view }) => view.members.find(({ seat }) => seat === view.me).post;
  const seats = Object.fromEntries(members.map((member) => [postOf(member), member]));
  if (post) assert.equal(seats[post], members[0]);
  const visitors = Object.fromEntries(members.map((member, index) => [postOf(member), people[index]]));
  return { campaign, seats, visitors };
}

/** Plays on from there to the battles, with a Dervish attack on Khartoum. Resolves to the Dervishes' leader. */
export async function attackKhartoum(seats) {
  const mahdi = seats.general_south_africa;
  await mahdi.play({ ...mahdi.action("native_orders").suggestion, orders: [{ kind: "deploy", box: "sudan_8" }] });
  await playUntil(seats, (view) => view.calendar.window === "contact");
  await mahdi.play({ ...mahdi.action("attack").suggestion, boxes: ["sudan_8"] });
  await playUntil(seats, (view) => view.calendar.window === "battles");
  return mahdi;
}

/** A campaign at war, played on to a disputed report of that attack. */
export async function foundAndDispute(organiser, options) {
  const { campaign, seats } = await foundAtWar(organiser, options);
  const mahdi = await attackKhartoum(seats);
  await mahdi.play({ kind: "report_battle", battle: 1, result: { ...result("native"), surrender: true } });
  await seats.general_egypt.play({ kind: "dispute_battle", battle: 1 });
  await settle(seats);
  return { campaign, seats };
}
