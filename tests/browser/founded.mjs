import { foundAtWar } from "../support/dispute.mjs";
import { Visitor } from "../support/visitor.mjs";
import { clubTest } from "./club.mjs";

/**
 * A test in a campaign that has an organiser, and so a clock. He holds `post`, or else does not play.
 * The body is given the club, and `open`, which shows a page of the campaign to the holder of a post or the "organiser".
 */
export function foundedTest(name, body, { post, time = "2030-01-07T09:00:00Z", args, opening } = {}) {
  const found = async (club, t) => {
    const organiser = await Visitor.signUp(club.server, club.server.ownerToken, "Owner");
    const { campaign, seats, visitors } = await foundAtWar(organiser, { post, opening });
    Object.assign(club, { campaign, seats, visitors: { ...visitors, organiser } });
    await body(
      club,
      async (who, place, options) => {
        const page = await club.chromium.newPage(options);
        const [cookie, value] = club.visitors[who].cookie.split("=");
        await page.context().addCookies([{ name: cookie, value, url: club.server.url }]);
        await page.clock.setFixedTime(club.clock.now * 1000);
        await page.goto(`${club.server.url}/#campaign=${campaign}&${place}`);
        return page;
      },
      t,
    );
  };
  clubTest(name, found, { demo: 0, time, args });
}

/** Has the Prime Minister table a fresh motion that touches no theatre, and resolves to its number. */
export async function tableMotion(club) {
  const premier = club.seats.prime_minister;
  const measures = [{ kind: "raise", troop: "british_infantry", count: (await club.view()).motions.length + 1 }];
  await premier.play({ ...premier.action("table_motion").suggestion, measures });
  return (await club.view()).motions.at(-1).id;
}

/** Has members vote for the petition, once there is one, until it is settled. */
export async function grant(club) {
  const { id } = await club.seats.prime_minister.until(({ view }) => view.affairs.petition);
  for (const seat of Object.values(club.seats)) {
    if ((await club.view()).affairs.petition) await seat.play({ kind: "answer_petition", petition: id, vote: "yea" });
  }
}
