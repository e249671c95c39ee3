import type { About, LobbyScenarioListing } from "../../net/protocol";

/** Of those that suit the club and fight at least half as often as any, the one with the fewest posts to spare. */
export function recommendedFor(members: number, listings: LobbyScenarioListing[]) {
  const all = listings.flatMap((listing) => (listing.outline?.about ? [{ listing, ...listing.outline.about }] : []));
  const misfit = ({ least_players, most_players }: About) =>
    Math.max(0, least_players - members, members - most_players);
  const suited = all.filter((each) => all.every((other) => misfit(each) <= misfit(other)));
  const lively = suited.filter((each) => suited.every((other) => 2 * each.battles_a_year >= other.battles_a_year));
  return lively.sort((a, b) => a.most_players - b.most_players || b.battles_a_year - a.battles_a_year)[0]?.listing;
}
