import type { View, ViewAction, ViewEntry } from "../net/protocol";
import { Icon } from "../ui/icon";
import { usePreference } from "../ui/use-preference";

const actionSecrecy: Record<ViewAction["kind"], "public" | "secret"> = {
  cast_ballot: "secret",
  enter_forces: "secret",
  save_set_up: "public",
  announce_position: "public",
  order_march: "secret",
  cancel_march: "secret",
  order_search: "secret",
  native_orders: "secret",
  attack: "secret",
  quick_battle: "secret",
  battle_orders: "secret",
  leave_to_officers: "secret",
  divide_bodies: "secret",
  fight_online: "public",
  fight_live: "public",
  set_standing_orders: "secret",
  name_force: "secret",
  name_unit: "public",
  name_general: "public",
  done: "public",
  call_time: "public",
  say: "public",
  annotate: "public",
  write_article: "public",
  withdraw_article: "public",
  appoint: "public",
  table_motion: "public",
  propose_motion: "public",
  cast_vote: "public",
  ask_spy: "public",
  answer_spy: "public",
  open_table: "public",
  report_battle: "public",
  confirm_battle: "public",
  settle_battle: "public",
  play_card: "public",
  set_pacing: "public",
  extend: "public",
  set_paused: "public",
  give_vote: "public",
  go_away: "public",
  come_back: "public",
  correct: "public",
  open_petition: "public",
  answer_petition: "public",
  withdraw_petition: "public",
  call_motion: "public",
  decline_motion: "public",
  second_motion: "public",
  withdraw_motion: "public",
  dispute_battle: "public",
  withdraw_dispute: "public",
  enter_at_table: "public",
  take_back: "public",
  mark_read: "public",
};

/** A section is public, or says what is left of it while secrets are hidden. One that does neither does not compile. */
const sectionSecrecy: { [Name in keyof Required<View>]: "public" | ((view: View) => View[Name]) } = {
  me: "public",
  organiser: "public",
  settings: "public",
  seed: "public",
  calendar: "public",
  members: "public",
  politics: "public",
  empire: "public",
  motions: "public",
  spies: "public",
  tables: "public",
  accounts: "public",
  cards: "public",
  scoring: "public",
  outcome: "public",
  clock: "public",
  affairs: "public",
  ballot: () => undefined,
  battles: ({ battles }) => battles.map((fight) => ({ ...fight, my_plan: undefined })),
  fields: () => [],
  sides: () => [],
  commands: () => [],
  talk: ({ talk }) => talk.filter(({ channel }) => channel === "house"),
  standing_orders: () => [],
  umpire: () => undefined,
  set_up: ({ set_up }) => ({ ...set_up, musters: [] }),
  actions: ({ actions }) => actions.filter(({ kind }) => actionSecrecy[kind] === "public"),
};

/** The view without the viewer's own secrets, for when someone is looking over his shoulder. */
export const withoutSecrets = (view: View) =>
  Object.fromEntries(
    Object.entries(sectionSecrecy).map(([name, rule]) => [
      name,
      rule === "public" ? view[name as keyof View] : rule(view),
    ]),
  ) as View;

export const isPublicEntry = ({ secret, kind }: ViewEntry) => !secret || kind === "table";

export function useHideSecrets() {
  const [hiding, set] = usePreference("hide secrets");
  return { hidden: Boolean(hiding), toggle: () => set(hiding ? undefined : "yes") };
}

export function HideSecretsButton() {
  const { hidden, toggle } = useHideSecrets();
  return (
    <button type="button" class={hidden ? "hide-secrets hiding" : "hide-secrets"} onClick={toggle}>
      <Icon name={hidden ? "eye" : "eye_shut"} />
      {hidden ? "Show secrets" : "Hide secrets"}
    </button>
  );
}

export const SecretsHiddenNote = () =>
  useHideSecrets().hidden ? (
    <p class="secrets-hidden" role="status">
      Your secret papers are hidden. Show them to give orders.
    </p>
  ) : null;
