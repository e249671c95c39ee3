import { keyOf } from "../../game/action";
import { pageOf } from "../../game/actions";
import { useGame } from "../../game/game";
import type { View, ViewAction, Window } from "../../net/protocol";
import { listed } from "../../ui/format";
import { Facts } from "../../ui/layout";
import { href } from "../../ui/route";
import { useWords } from "../../ui/words";

const windowDescriptions: Partial<Record<Window, string>> = {
  set_up: "The organiser is setting up the position from which play will start.",
  muster: "The native commanders are entering their forces.",
  election: "The House is choosing its leader, and members their posts.",
  division: "The House is dividing on this month’s card.",
  native_orders: "The native commanders are writing their secret orders.",
  sitting: "The House is sitting: motions, votes and generals’ orders.",
  contact: "The native commanders are deciding whether to attack.",
  battles: "This month’s battles are to be fought.",
  emergency: "The Treasury is empty, and the House must decide on a loan.",
};

export const WindowDescription = () => (
  <p>{useWords().reword(windowDescriptions[useGame().view.calendar.window] ?? "")}</p>
);

export const awaitedIn = (view: View) => view.actions.filter(({ to_do }) => to_do);

/** The two parts that every player has. */
export type Role = "member" | "commander";

export function roleOf(view: View, action: ViewAction): Role {
  const { suggestion } = action;
  const fight = view.battles.find(({ id }) => "battle" in suggestion && id === suggestion.battle);
  const asNative = fight?.my_party === "native";
  return asNative || pageOf(action) === "natives" || ["answer_spy", "enter_forces"].includes(action.kind)
    ? "commander"
    : "member";
}

export function useRoleTitles(): Record<Role, string> {
  const { view, names } = useGame();
  const me = view.members.find(({ seat }) => seat === view.me);
  const inArms = view.politics.filter(({ rising }) => rising?.native_commanders.includes(view.me));
  const led = inArms.length > 0 ? inArms.map(({ area }) => names.sideOf(area)) : (me?.sides.map(names.side) ?? []);
  const capacities = me?.post ? [...(me.votes > 0 ? ["Member"] : []), names.post(me.post)] : ["Member"];
  return {
    member: me ? `As ${listed(capacities)}` : `As ${names.seat(view.me).toLowerCase()}`,
    commander: `As commander of the ${listed(led)}`,
  };
}

/** What is awaited, and the orders that are worth a look before one says done. */
export function todosOf(view: View, role: Role) {
  const chances: ViewAction["kind"][] = ["native_orders", "attack", "order_march", "ask_spy", "call_motion"];
  const awaited = awaitedIn(view);
  const offered = view.actions.filter(({ kind }) => awaited.length > 0 && chances.includes(kind));
  return [...offered, ...awaited].filter((action) => roleOf(view, action) === role);
}

export function TodoLink({ action }: { action: ViewAction }) {
  const { id } = useGame();
  const { suggestion } = action;
  const page = action.kind === "order_march" ? "map" : pageOf(action);
  const to = href({
    ...{ campaign: id, page },
    ...("motion" in suggestion && { motion: `${suggestion.motion}` }),
    ...(suggestion.kind === "battle_orders" && { page: "field", battle: `${suggestion.battle}` }),
  });
  return (
    <a class="button page-link" href={to}>
      {action.label}
    </a>
  );
}

export const TodoLinks = ({ actions }: { actions: ViewAction[] }) => (
  <>
    {actions.map((action) => (
      <TodoLink key={keyOf(action.suggestion)} action={action} />
    ))}
  </>
);

export function Awaited() {
  const { view, names } = useGame();
  const { held_up_by, calling_time } = view.calendar;
  const others = held_up_by.filter((seat) => seat !== view.me).map(names.seat);
  return (
    <Facts
      facts={[
        ["The month waits on", [...(held_up_by.includes(view.me) ? ["You"] : []), ...others].join(", ")],
        ["Calling time", names.seats(calling_time)],
      ]}
    />
  );
}
