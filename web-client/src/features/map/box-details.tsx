import { useGame } from "../../game/game";
import type { Railway } from "../../net/protocol";
import { counted, inWords, listed } from "../../ui/format";
import { Facts, Lines } from "../../ui/layout";
import { linesAt } from "./descriptions";
import { openLanes } from "./scene";

export function BoxDetails({ id }: { id: string }) {
  const game = useGame();
  const { scenario, names } = game;
  const box = scenario.map.boxes.find((each) => each.id === id);
  if (!box) return null;
  const towns = (ids: string[]) => listed(ids.map(names.town));
  const beyond = <Link extends Railway>(links: Link[]) =>
    links
      .filter(({ from, to }) => from === id || to === id)
      .map((link) => ({ ...link, to: link.from === id ? link.to : link.from }));
  const lanes = beyond(openLanes(game)).map(({ to, days }) => `${names.town(to)} (${counted(days, "day")})`);
  const { railways, outposts } = game.view.empire.structures;
  const area = scenario.map.regions.find((region) => region.id === box.region)?.area;
  const politics = game.view.politics.find((each) => each.area === area);
  const features = [`${inWords(box.terrain)} ground`, box.city && "a city", box.port && "a port"];
  return (
    <section aria-label={names.box(id)}>
      <h3>{names.box(id)}</h3>
      <Lines lines={linesAt(game, id)} />
      <Facts
        facts={[
          ["Place", features.filter(Boolean).join(", ")],
          ["Level", politics && `${names.area(politics.area)}: ${politics.level}, ${politics.status}`],
          ["Also part of", box.shared_with && names.area(box.shared_with)],
          [`Outposts in ${names.region(box.region)}`, outposts[box.region]],
          ["By land", towns(box.neighbours)],
          ["By rail", towns([...box.rails, ...beyond(railways).map(({ to }) => to)])],
          ["By river", towns(box.rivers)],
          ["By sea", listed(lanes)],
        ]}
      />
    </section>
  );
}
