import { Actions, useActions } from "../../game/actions";
import { useGame } from "../../game/game";
import { withBanners } from "../../game/names";
import type { Sighting, ViewFieldCommand } from "../../net/protocol";
import { Button } from "../../ui/form";
import { listed, monthAfter, monthName } from "../../ui/format";
import { Tag } from "../../ui/layout";
import { Term } from "../../ui/term";
import { useEntriesSince } from "../log/use-entries-since";

/** For an officer at war: that he may search, where he does, and what came of it. */
export function Searches({ command: { area, searches } }: { command: ViewFieldCommand }) {
  const { scenario, names, connection } = useGame();
  const [offer] = useActions({ place: "field", target: area, kind: "order_search" });
  const everywhere = offer?.suggestion.kind === "order_search" ? offer.suggestion : undefined;
  const unsearched = everywhere?.boxes.filter((box) => !searches.includes(box)) ?? [];
  const title = `The search for the ${names.sideOf(area)}`;
  return (
    <section class="item searches" aria-label={title}>
      <header>
        <h3>{title}</h3>
        <Tag tone="secret">Secret</Tag>
      </header>
      <Findings area={area} />
      <p>
        {searches.length > 0
          ? `Troops search each month at ${listed(searches.map(names.town))}. `
          : `No search is ordered. ${offer ? "You may order one without a vote. " : ""}`}
        {offer &&
          `On a throw of ${scenario.tables.search_finds_on} or more a search finds whoever is there, and gives battle. `}
        <Term name="Searches" label="About searches" />
      </p>
      {everywhere && unsearched.length > 0 && (
        <Button label={`Search at ${listed(unsearched.map(names.town))}`} onPress={() => connection.send(everywhere)} />
      )}
      <Actions place="field" target={area} kind="order_search" />
    </section>
  );
}

/** The searches of this month, or of last month until this month's are made. */
function Findings({ area }: { area: string }) {
  const { view, scenario, names } = useGame();
  const side = scenario.areas.find(({ id }) => id === area)?.side;
  const abroad = scenario.sides.find(({ id }) => id === side)?.abroad ?? [];
  const range = [...names.boxesIn(area), ...scenario.map.boxes.filter(({ region }) => abroad.includes(region))];
  const made = useEntriesSince(monthAfter(view.calendar.month, -1)).filter(
    ({ facts }) => facts?.what === "searched" && range.some(({ id }) => id === facts.box),
  );
  const month = made.at(-1)?.month;
  if (!month) return null;
  const sightings = view.politics.find((each) => each.area === area)?.rising?.sightings ?? [];
  const boxes = new Set(made.flatMap((entry) => (entry.month === month && entry.facts?.box) || []));
  const outcomeOf = (seen?: Sighting) => {
    if (!seen) return <span class="quiet">Learnt nothing</span>;
    if (!seen.present) return <span>Nobody there</span>;
    const strength = seen.strength && `: ${withBanners(names.strength(seen.strength), seen.banners)}`;
    return <strong class="problem">Found{strength}</strong>;
  };
  return (
    <div>
      <h4>What came of it in {monthName(month)}</h4>
      <ul class="lines">
        {[...boxes].map((box) => (
          <li key={box}>
            <span>{names.town(box)}</span>
            {outcomeOf(sightings.filter((seen) => seen.box === box && seen.month === month).at(-1))}
          </li>
        ))}
      </ul>
    </div>
  );
}
