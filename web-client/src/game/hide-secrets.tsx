import type { View, ViewAction, ViewEntry } from "../net/protocol";
import { Icon } from "../ui/icon";
import { usePreference } from "../ui/use-preference";

const secretKinds: ViewAction["kind"][] = [
  "native_orders",
  "attack",
  "order_march",
  "order_search",
  "quick_battle",
  "cast_ballot",
  "set_standing_orders",
];

/** The view without the viewer's own secrets, for when someone is looking over his shoulder. */
export const withoutSecrets = (view: View): View => ({
  ...view,
  sides: [],
  commands: [],
  standing_orders: [],
  ballot: undefined,
  umpire: undefined,
  battles: view.battles.map((fight) => ({ ...fight, my_plan: undefined })),
  talk: view.talk.filter(({ channel }) => channel === "house"),
  actions: view.actions.filter(({ kind }) => !secretKinds.includes(kind)),
});

export const isPublicEntry = ({ secret, kind }: ViewEntry) => !secret || kind === "table";

export function useHideSecrets() {
  const [drawn, set] = usePreference("hide secrets");
  return { hidden: Boolean(drawn), toggle: () => set(drawn ? undefined : "yes") };
}

export function HideSecretsButton() {
  const { hidden, toggle } = useHideSecrets();
  return (
    <button type="button" class="hide-secrets" onClick={toggle}>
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
