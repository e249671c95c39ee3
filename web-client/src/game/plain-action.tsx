import { Button } from "../ui/form";
import type { ActionKind, ActionProps } from "./action";
import { useGame } from "./game";

const warnings: Partial<Record<ActionKind, string>> = {
  second_motion: "Seconding forces a division, and cannot be taken back.",
  withdraw_motion: "The motion, and any votes on it, will be struck from the order paper.",
};

export function PlainAction({ action }: ActionProps<ActionKind>) {
  const { connection } = useGame();
  const send = () => connection.send(action.suggestion);
  return <Button label={action.label} primary={action.awaited} confirm={warnings[action.kind]} onPress={send} />;
}
