import { type ComponentType, createContext } from "preact";
import { useContext } from "preact/hooks";
import type { ViewAction } from "../net/protocol";
import { Subject } from "../ui/confirmation";
import { type ActionKind, type ActionProps, keyOf, noChoices, targetOf } from "./action";
import { useGame } from "./game";
import type { PageName } from "./page-names";
import { PlainAction } from "./plain-action";

/** Where actions can appear, and on which page that is. */
const places = {
  desk: "desk",
  umpire: "desk",
  window: "desk",
  set_up: "desk",
  muster: "desk",
  order_paper: "house",
  motion: "house",
  offices: "house",
  field: "house",
  talk: "house",
  side: "natives",
  spies: "intelligence",
  battle: "battles",
  names: "forces",
  clock: "club",
  standing_orders: "club",
  absence: "club",
  return: "club",
  petition: "club",
  rulings: "club",
  gazette: "gazette",
} satisfies Record<string, PageName>;

type Place = keyof typeof places;

const placeOfKind: Record<ActionKind, Place> = {
  done: "window",
  call_time: "window",
  cast_ballot: "desk",
  save_set_up: "set_up",
  announce_position: "set_up",
  enter_forces: "muster",
  say: "talk",
  annotate: "talk",
  write_article: "gazette",
  withdraw_article: "gazette",
  appoint: "offices",
  table_motion: "order_paper",
  propose_motion: "order_paper",
  cast_vote: "motion",
  order_march: "field",
  cancel_march: "field",
  order_search: "field",
  native_orders: "side",
  attack: "side",
  name_unit: "names",
  name_general: "names",
  name_force: "names",
  ask_spy: "spies",
  answer_spy: "spies",
  open_table: "battle",
  quick_battle: "battle",
  fight_online: "battle",
  battle_orders: "battle",
  fight_live: "battle",
  leave_to_officers: "battle",
  divide_bodies: "battle",
  report_battle: "battle",
  confirm_battle: "battle",
  settle_battle: "battle",
  play_card: "umpire",
  set_pacing: "clock",
  extend: "clock",
  set_paused: "clock",
  set_standing_orders: "standing_orders",
  give_vote: "absence",
  go_away: "absence",
  come_back: "return",
  correct: "rulings",
  open_petition: "rulings",
  answer_petition: "petition",
  withdraw_petition: "petition",
  call_motion: "motion",
  decline_motion: "motion",
  second_motion: "motion",
  withdraw_motion: "motion",
  dispute_battle: "battle",
  withdraw_dispute: "battle",
  enter_at_table: "battle",
  take_back: "battle",
  mark_read: "desk",
};

/** A kind without a form gets a button that sends its suggestion. */
export type ActionForms = { [Kind in ActionKind]?: ComponentType<ActionProps<Kind>> };

/** The app provides the forms, so that a page can show another feature's form without importing it. */
export const ActionFormsContext = createContext<ActionForms>({});

/** A side's sheet is signed off where it is written. */
export const pageOf = (action: ViewAction): PageName =>
  action.suggestion.kind === "done" && action.suggestion.area ? "natives" : places[placeOfKind[action.kind]];

type Filter = { place: Place; target?: string | number; kind?: ActionKind };

export const useActions = ({ place, target, kind }: Filter) =>
  useGame().view.actions.filter(
    (action) =>
      placeOfKind[action.kind] === place &&
      (target === undefined || targetOf(action.suggestion) === target) &&
      (kind === undefined || action.kind === kind),
  );

/** The forms of the actions that are offered now at one place. */
export function Actions(filter: Filter) {
  const actions = useActions(filter);
  const forms = useContext(ActionFormsContext);
  if (actions.length === 0) return null;
  return (
    <div class="actions">
      {actions.map((action) => {
        const form = forms[action.kind] as ComponentType<ActionProps<ActionKind>> | undefined;
        const Form = form ?? PlainAction;
        return (
          <div
            key={keyOf(action.suggestion)}
            class={form && action.kind !== "done" ? "action" : "action row plain"}
            data-action={action.kind}
          >
            <Subject value={action.suggestion}>
              <Form action={action} choices={action.choices ?? noChoices} />
            </Subject>
          </div>
        );
      })}
    </div>
  );
}
