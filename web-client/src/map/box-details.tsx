import { useGame } from "../campaign/game";
import { counted, inWords, listed } from "../ui/format";
import { Facts, Lines } from "../ui/layout";
import type { Mark } from "./marks";

export function BoxDetails({ id, marks }: { id: string; marks: Mark[] }) {
  const { scenario, names } = useGame();
  const box = scenario.map.boxes.find((each) => each.id === id);
  if (!box) return null;
  const towns = (ids: string[]) => listed(ids.map(names.town));
  const lanes = scenario.map.sea_lanes
    .filter(({ from, to }) => from === id || to === id)
    .map(
      ({ from, to, days, opened_by }) =>
        `${names.town(from === id ? to : from)} (${counted(days, "day")}${opened_by ? ", once a card opens the way" : ""})`,
    );
  const features = [`${inWords(box.terrain)} ground`, box.city && "a city", box.port && "a port"];
  return (
    <section aria-label={names.box(id)}>
      <Lines lines={marks.filter((mark) => mark.box === id).flatMap((mark) => mark.lines)} />
      <Facts
        facts={[
          ["Place", features.filter(Boolean).join(", ")],
          ["Also part of", box.shared_with && names.area(box.shared_with)],
          ["By land", towns(box.neighbours)],
          ["By rail", towns(box.rails)],
          ["By river", towns(box.rivers)],
          ["By sea", listed(lanes)],
        ]}
      />
    </section>
  );
}
