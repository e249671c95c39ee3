import { useGame } from "../../game/game";
import { api } from "../../net/api";
import { Button } from "../../ui/form";
import { Panel } from "../../ui/layout";
import { href } from "../../ui/route";
import { seatToken } from "../../ui/seat-token";

const longestName = 80;

/** "The Nile" is followed by "The Nile 2", and that by "The Nile 3". */
function sequelTo(name: string) {
  const [, stem = name, number = "1"] = /^(.*) (\d{1,2})$/.exec(name) ?? [];
  return `${[...stem].slice(0, longestName - 4).join("")} ${Number(number) + 1}`;
}

export function PlayAgain() {
  const { id, view } = useGame();
  if (!view.organiser || view.me === "spectator") return null;
  const open = async () => {
    const { campaign } = await api.playAgain(id, { name: sequelTo((await api.roll(id)).name) });
    location.assign(href({ campaign }));
  };
  return (
    <Panel title="Another campaign">
      {view.organiser === view.me && !seatToken.of(id) ? (
        <>
          <p class="quiet">The same scenario, settings, people and bots, with new dice. Nobody needs an invitation.</p>
          <Button primary label="Play again" onPress={open} />
        </>
      ) : (
        <p class="quiet">The organiser can open the next one for the same club from this page.</p>
      )}
    </Panel>
  );
}
