import { awaitedIn, keyOf } from "../../game/action";
import { pageOf } from "../../game/actions";
import { useGame } from "../../game/game";
import type { View, ViewAction } from "../../net/protocol";
import { listed } from "../../ui/format";
import { href } from "../../ui/route";

/** The two parts that every player has. */
export type Role = "member" | "commander";

function roleOf(view: View, action: ViewAction): Role {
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

function TodoLink({ action }: { action: ViewAction }) {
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
