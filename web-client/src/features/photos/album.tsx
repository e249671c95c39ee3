import { useState } from "preact/hooks";
import { useGame } from "../../game/game";
import type { LobbyPhoto, ViewBattleFought } from "../../net/protocol";
import { Select } from "../../ui/choices";
import { monthName } from "../../ui/format";
import { Loading, Panel } from "../../ui/layout";
import { AddPhoto } from "./add-photo";
import { Plates } from "./plates";
import { useAlbum } from "./use-album";

const megabytes = (bytes: number) => Math.ceil(bytes / 1e5) / 10;

/** All the campaign's photographs, the latest first. One can be added here to a battle of any month. */
export function Album({ fought }: { fought: ViewBattleFought[] }) {
  const { view, names } = useGame();
  const { album, refusal, reload } = useAlbum();
  const [chosen, setChosen] = useState<number>();
  const current = view.battles.map(({ id, engagement: { box } }) => ({ battle: id, box, month: view.calendar.month }));
  const titles = new Map(
    [...fought, ...current].map(({ battle, box, month }) => [battle, `${names.town(box)}, ${monthName(month)}`]),
  );
  const options = Array.from(titles, ([value, label]) => ({ value, label })).reverse();
  const battle = chosen ?? options[0]?.value;
  const subjectOf = (photo: LobbyPhoto) =>
    photo.battle ? (titles.get(photo.battle) ?? "A battle that a rewind undid") : "For an article";
  if (!album) return <Loading what="the photographs" refusal={refusal} />;
  if (!battle && album.photos.length === 0) return null;
  return (
    <Panel title="Photographs">
      {album.may_add && battle && (
        <AddPhoto subject={{ battle }} onAdded={reload}>
          <Select label="Battle" value={battle} onChange={setChosen} options={options} />
        </AddPhoto>
      )}
      <Plates photos={[...album.photos].reverse()} subjectOf={subjectOf} onRemoved={reload} />
      <p class="quiet">
        The album holds {megabytes(album.bytes)} MB, of {megabytes(album.most_bytes)} MB at most.
      </p>
    </Panel>
  );
}
