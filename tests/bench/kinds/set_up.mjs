import { tokenOf } from "../../support/visitor.mjs";
import { Club } from "./club.mjs";
import { rounds } from "./sitting.mjs";

/** The whole deployment, unit by unit, in a second month whose every war began in the first. */
function openingFor({ start, deployment, areas, posts }) {
  const month = new Date(`${start}-15T00:00Z`);
  month.setUTCMonth(month.getUTCMonth() + 1);
  return {
    month: month.toISOString().slice(0, 7),
    areas: Object.fromEntries(areas.slice(0, 3).map(({ id }) => [id, { level: 4, began: start }])),
    units: deployment.flatMap(({ troop, box, units }) => Array(units).fill({ troop, box })),
    members: [{ post: posts.find(({ rank }) => rank === "premier").id, sides: [areas[0].side] }],
  };
}

/** In a second campaign of the same club, since only a new one has these windows. */
export async function timeSetUp(club, watch) {
  const { owner, size } = club;
  const { campaign, seats } = await owner.ok("POST", "/api/campaigns", { ...Club.form(size), set_up: true });
  for (const { seat, link } of seats.slice(1))
    await club.people[seat].ok("POST", "/api/invitations/accept", { token: tokenOf(link) });
  const first = club.sockets;
  club.sockets = {};
  for (const { seat } of seats) club.sockets[seat] = await club.people[seat].sit(campaign);

  const scenario = size.scenario();
  const opening = openingFor(scenario);
  const send = (command) => watch.command(club.premier, { ...command, window: club.view.calendar.window_id });
  for (const round of rounds) await send({ kind: "save_set_up", opening: { ...opening, treasury: round } });
  await send({ kind: "announce_position", opening });
  const [{ area, boxes }] = club.view.set_up.musters;
  for (const round of rounds) {
    const forces = boxes.slice(0, 10).map((box) => ({ box, strength: { [scenario.arms[0].id]: round + 1 } }));
    await send({ kind: "enter_forces", area, forces });
  }
  await club.disconnect();
  club.sockets = first;
}
