import { useGame } from "../../game/game";
import { breakOffs, tactics } from "../../game/plans";
import { Facts, Panel } from "../../ui/layout";

export function UmpiresPapers() {
  const { view, names } = useGame();
  if (!view.umpire) return null;
  const ballots = Object.entries(view.umpire.ballots).map(([seat, { candidates, posts }]): [string, string] => [
    `${names.seat(seat)}’s ballot`,
    `For: ${names.seats(candidates) || "nobody"}. Posts: ${posts.map(names.post).join(", ") || "any"}.`,
  ]);
  const plans = view.battles.flatMap(({ id, engagement: { box, area }, plans_in }) =>
    (view.umpire?.plans ?? [])
      .filter(({ battle }) => battle === id)
      .map(({ plan }, index): [string, string] => [
        `${names.party(plans_in[index] ?? "imperial", area)} at ${names.box(box)}`,
        `${tactics[plan.tactic]}. Breaking off: ${breakOffs[plan.break_off]}.`,
      ]),
  );
  return (
    <Panel title="The umpire’s papers" secret>
      <p class="quiet">
        Ballots and battle plans appear here as they are sent. Every side’s forces and orders are under Natives, and the
        generals’ orders under Map.
      </p>
      <Facts facts={[...ballots, ...plans]} />
    </Panel>
  );
}
