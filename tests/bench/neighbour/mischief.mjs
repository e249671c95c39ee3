import { tokenOf } from "../../support/visitor.mjs";
import { twentyMarches } from "../kinds/marching.mjs";

const query = (body) => ({ type: "query", query: body });

/** Resolves to the sockets for rowdy_club.mjs, each `{ hello, frames }`. One without frames keeps reconnecting. */
export async function planMischief({ campaign, owner, people, view }) {
  const path = `/api/campaigns/${campaign}`;
  const spectator = { campaign, token: tokenOf((await owner.ok("POST", `${path}/spectators`)).link) };
  const seats = [];
  for (const person of Object.values(people).slice(0, 5)) {
    seats.push({ campaign, token: (await person.ok("POST", `${path}/token`)).token });
  }
  const previews = Array.from({ length: 10 }, (_, shift) =>
    query({ kind: "preview", measures: twentyMarches(view, shift), consequences: true }),
  );
  const { month } = view.accounts.last_sheet;
  const history = [
    { kind: "past_month", month },
    { kind: "dossier", area: "sudan" },
    { kind: "ledger" },
    { kind: "log" },
  ];
  const talk = { type: "command", command: { kind: "say", channel: "house", text: "Shame! ".repeat(500).trim() } };
  const ofSeat = (hello) => [previews, history.map(query), [talk], undefined].map((frames) => ({ hello, frames }));
  return [...Array(10).fill({ hello: spectator, frames: previews }), { hello: spectator }, ...seats.flatMap(ofSeat)];
}
