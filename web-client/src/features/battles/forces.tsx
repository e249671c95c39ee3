import { parties } from "../../game/fights";
import { useGame } from "../../game/game";
import { withBanners } from "../../game/names";
import type { Engagement, Party } from "../../net/protocol";
import { counted, listed } from "../../ui/format";
import { Facts, Lines, Tag } from "../../ui/layout";
import { groupBy } from "../../ui/lists";

export function Forces({ engagement }: { engagement: Engagement }) {
  const { names } = useGame();
  const some = (count: number, noun: string) => (count > 0 ? [counted(count, noun)] : []);
  const armies: Record<Party, string[]> = {
    imperial: [
      ...groupBy(engagement.imperial, ({ troop }) => troop).map(([troop, units]) => {
        const figures = units.reduce((sum, unit) => sum + unit.figures, 0);
        return `${figures} ${names.troop(troop)}: ${listed(units.map(({ name }) => name))}`;
      }),
      ...engagement.gunboats.map(({ unit, troop, name }) => names.unitOf(unit, troop, name)),
      ...some(engagement.imperial_guns, "gun"),
      ...some(engagement.gunboat_guns, "naval gun"),
    ],
    native: [
      withBanners(names.strength(engagement.natives), engagement.banners),
      ...some(engagement.native_guns, "gun").map((guns) =>
        engagement.captured_guns > 0 ? `${guns}, ${engagement.captured_guns} of them captured` : guns,
      ),
    ],
  };
  const commanders = {
    imperial: names.officers(engagement.imperial_commanders),
    native: names.seats(engagement.native_commanders),
  };
  const ground = [...(engagement.fort ? [`a ${engagement.fort} fort`] : []), ...some(engagement.outposts, "outpost")];
  return (
    <>
      <div class="pair">
        {parties.map((party) => (
          <div key={party}>
            <h3>
              {names.party(party, engagement.area)} {engagement.attacker === party && <Tag>Attacking</Tag>}
              {engagement.garrison === party && <Tag>Behind walls</Tag>}
            </h3>
            <Lines lines={armies[party]} />
            <small>Under {commanders[party] || "no member"}</small>
          </div>
        ))}
      </div>
      <Facts
        facts={[
          ["On the field", listed(ground)],
          ["Expedition", engagement.expedition && "This battle counts for no war"],
        ]}
      />
    </>
  );
}
