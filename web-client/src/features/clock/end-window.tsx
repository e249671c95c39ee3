import { type ActionKind, type ActionProps, keyOf, targetOf, useCommand } from "../../game/action";
import { useDrafts, useGame } from "../../game/game";
import { Button } from "../../ui/form";
import { counted } from "../../ui/format";
import { type Clause, isBegun } from "../measures/motion-draft";

/** What he may have overlooked, and will be unable to mend. */
function useOversights(area?: string) {
  const { view } = useGame();
  const drafts = useDrafts();
  const side = view.sides.find((each) => each.area === area);
  const offered = (kind: ActionKind) =>
    view.actions.filter((action) => action.kind === kind && (!area || targetOf(action.suggestion) === area));
  const unsent = (kind: ActionKind) => offered(kind).some(({ suggestion }) => drafts.get(keyOf(suggestion)));
  const unvoted = offered("cast_vote").filter(({ awaited }) => awaited).length;
  return [
    offered("native_orders").length > 0 &&
      side?.sheet.orders.length === 0 &&
      "You have given no orders, so your forces will stay where they are.",
    offered("attack").length > 0 && side?.attacks.length === 0 && "You have ordered no attack.",
    unvoted > 0 && `You will abstain on ${counted(unvoted, "motion")}.`,
    view.actions.some(
      ({ offers, suggestion }) => offers && isBegun((drafts.get(keyOf(suggestion)) ?? []) as Clause[]),
    ) && "The motion that you are writing has not been sent.",
    unsent("order_march") && "The march that you began has not been ordered.",
    unsent("order_search") && "Your changes to the search have not been ordered.",
    unsent("attack") && "Your changes to the attack have not been ordered.",
  ].filter(Boolean);
}

export function Done({ action }: ActionProps<"done">) {
  const { view, connection } = useGame();
  const { area } = action.suggestion;
  const withMe = view.politics.find((each) => each.area === area)?.rising?.native_commanders ?? [];
  const isLast = view.calendar.waiting_on.every((seat) => seat === view.me || withMe.includes(seat));
  const overlooked = useOversights(area);
  const last = isLast ? ["Nobody else is awaited, so the month moves on and orders can no longer be changed."] : [];
  return (
    <Button
      label={action.label}
      primary={overlooked.length === 0}
      confirm={[...overlooked, ...last].join(" ") || undefined}
      onPress={() => connection.send(action.suggestion)}
    />
  );
}

export function CallTime({ action }: ActionProps<"call_time">) {
  const { send } = useCommand(action.suggestion);
  const { me, organiser } = useGame().view;
  const question =
    me === organiser
      ? "This window closes on those who have not yet acted: at once if it has been open a day, or else when a majority has called time. Go on?"
      : "When a majority has called time, this window closes on those who have not yet acted. Call time?";
  return <Button label={action.label} confirm={question} onPress={send} />;
}
