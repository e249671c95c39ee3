import { useState } from "preact/hooks";
import { useGame } from "../../game/game";
import { api } from "../../net/api";
import { downloadFile } from "../../ui/download";
import { Button } from "../../ui/form";
import { counted } from "../../ui/format";
import { Facts, Panel } from "../../ui/layout";
import { seatToken } from "../../ui/seat-token";
import { checkDice } from "./check-dice";

export function Dice() {
  const { id, view } = useGame();
  const [checked, setChecked] = useState<number>();
  // A plain link could not carry a seat's token.
  const record = () => api.record(id, seatToken.of(id));
  const check = async () => {
    setChecked(undefined);
    if (!isSecureContext) throw new Error("A browser does these sums only over HTTPS. Download the record instead.");
    const { seedMatches, rolls, wrong } = await checkDice(JSON.parse(await (await record()).text()), view.seed.hash);
    if (!seedMatches) throw new Error("The record’s seed is not the one whose hash was published.");
    if (wrong.length > 0)
      throw new Error(`The seed does not give ${counted(wrong.length, "roll")}, first ${wrong[0]}.`);
    setChecked(rolls);
  };
  return (
    <Panel title="The dice">
      <p class="quiet">
        Every roll follows from a seed, whose hash was published at the start. Your browser can work each one out again.
      </p>
      <div class="row">
        <Button label="Check the dice" onPress={check} />
        <Button label="Download the record" onPress={async () => downloadFile(`campaign-${id}.json`, await record())} />
      </div>
      <p role="status">
        {checked !== undefined && `The seed matches the hash, and all ${counted(checked, "roll")} follow from it.`}
      </p>
      <Facts
        facts={[
          ["Hash", view.seed.hash],
          ["Seed", view.seed.revealed],
        ]}
      />
    </Panel>
  );
}
