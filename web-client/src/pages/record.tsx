import { useGame } from "../campaign/game";
import { api } from "../net/api";
import { seatToken } from "../route";
import { Button } from "../ui/form";

/** A plain link could not carry a seat's token. */
export function RecordDownload() {
  const { id } = useGame();
  const download = async () => {
    const link = document.createElement("a");
    link.href = URL.createObjectURL(await api.record(id, seatToken.of(id)));
    link.download = `campaign-${id}.json`;
    link.click();
  };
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
