import { useGame } from "../../game/game";
import { href } from "../../ui/route";
import { useLoad } from "../../ui/use-load";
import { FieldPlan } from "./plan";

export function BattlePicture({ battle }: { battle: number }) {
  const { id, connection } = useGame();
  const { value } = useLoad(() => connection.ask({ kind: "battle_replay", battle }), [battle]);
  if (!value) return null;
  return (
    <FieldPlan replay={value}>
      <a class="no-print" href={href({ campaign: id, page: "field", battle: `${battle}` })}>
        Watch the replay
      </a>
    </FieldPlan>
  );
}
