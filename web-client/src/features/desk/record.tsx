import { useGame } from "../../game/game";
import { api } from "../../net/api";
import { downloadFile } from "../../ui/download";
import { Button } from "../../ui/form";
import { seatToken } from "../../ui/seat-token";

/** A plain link could not carry a seat's token. */
export function RecordDownload() {
  const { id } = useGame();
  const download = async () => downloadFile(`campaign-${id}.json`, await api.record(id, seatToken.of(id)));
  return (
    <>
      <p class="quiet">
        The record holds the seed and every roll. Check it with <code>despatchbox verify</code>.
      </p>
      <div class="row">
        <Button label="Download the record" onPress={download} />
      </div>
    </>
  );
}
