import { useEffect } from "preact/hooks";
import { type Game, useGame } from "../../game/game";
import { useHideSecrets } from "../../game/hide-secrets";
import type { PageName } from "../../game/page-names";
import type { ViewAction } from "../../net/protocol";
import { href } from "../../ui/route";
import { seatToken } from "../../ui/seat-token";
import { setPreference, usePreference } from "../../ui/use-preference";
import { useWords, type Words } from "../../ui/words";
import { FirstVisit } from "./practice";

const keyFor = (campaign: string) => `guide ${campaign}`;
const thisMonth = "this month";

export const startGuide = (campaign: string) => setPreference(keyFor(campaign), thisMonth);

type Step = { title: string; text: string; page: PageName; go: string };

const asCommander = { page: "natives", go: "Go to your army" } as const;
const atTheDesk = { page: "desk", go: "Go to your despatch box" } as const;

/** The step follows from what the server offers, so the guide can neither run ahead of the game nor be lost by it. */
function stepOf({ view, names }: Game, { house, aPremier }: Words): Step {
  const offered = (kind: ViewAction["kind"]) => view.actions.find((action) => action.kind === kind);
  const [side] = view.sides;
  if (side && offered("native_orders") && offered("done")) {
    if (Object.keys(side.planned.levy).length > 0) {
      const text = `Every member secretly leads natives, and yours, the ${names.sideOf(side.area)}, have risen. Tap a place on the map, then “Muster the new men here”. The ${house} cannot see them.`;
      return { title: "Raise your army", text, ...asCommander };
    }
    if (!side.sheet.orders.some(({ kind }) => kind === "march")) {
      const text =
        "The rings show where your force can get this month. Tap one that has Imperial troops in it, then “March there”.";
      return { title: "March on the Empire", text, ...asCommander };
    }
    return {
      title: "Seal your orders",
      text: "Sign them off, and the month can move on.",
      ...asCommander,
    };
  }
  if (offered("cast_ballot")?.awaited) {
    return {
      title: `Elect ${aPremier}`,
      text: "Name whom you want, and the post that you would like.",
      ...atTheDesk,
    };
  }
  if (offered("cast_vote")?.awaited) {
    const text =
      "As a Member you vote on the Empire’s moves and money. Each motion shows what it would cost and change.";
    return { title: "Vote", text, page: "house", go: `Go to the ${house}` };
  }
  if (view.calendar.window === "sitting" && offered("done")) {
    const text = `You are a Member too, and if the Empire goes bankrupt everybody loses. Look at the ${house}’s motions, or move one of your own. Then say that you are done.`;
    return { title: "Take your seat", text, page: "house", go: `Go to the ${house}` };
  }
  if (view.calendar.window === "contact" && offered("done")) {
    const text = offered("attack")
      ? "Your men stand beside Imperial troops. Tick the place and give the order, or lie low. Then sign off."
      : "None of your forces stands beside Imperial troops, so there is nobody to attack. Sign off.";
    return { title: "Attack, or wait", text, ...asCommander };
  }
  if (offered("battle_orders")?.awaited) {
    const text = "Go to the field. Tap a body and then a place, or accept your staff’s orders.";
    return { title: "Command the battle", text, page: "battles", go: "Go to the battle" };
  }
  if (offered("quick_battle")?.awaited) {
    const text =
      "On club night you could fight this with figures, or online at any time. For now choose “Fight it quickly”, and send a plan.";
    return { title: "Give battle", text, page: "battles", go: "Go to the battle" };
  }
  const text = "Nothing waits on you. Your despatch box shows whom the month waits on. Meanwhile, try tapping the map.";
  return { title: "Wait for the others", text, page: "map", go: "Go to the map" };
}

const lastStep: Step = {
  title: "That was a month",
  text: "The Gazette tells its story. From now on your despatch box lists what waits on you. Tap any underlined term to have it explained.",
  page: "gazette",
  go: "Read the Gazette",
};

/** A note at the head of each page that takes a newcomer through one month. */
export function Guide({ page }: { page: PageName }) {
  const words = useWords();
  const game = useGame();
  const { month } = game.view.calendar;
  const [guided, setGuided] = usePreference(keyFor(game.id));
  useEffect(() => {
    if (guided === thisMonth) setGuided(month);
  });
  const { hidden } = useHideSecrets();
  // With his secrets hidden he is not offered everything, so the steps would mislead.
  if (!guided || hidden) return null;
  const over = (guided !== thisMonth && guided !== month) || game.view.outcome;
  const step = over ? lastStep : stepOf(game, words);
  return (
    <aside class="guide" aria-label="Guide">
      <p aria-live="polite">
        <strong>{step.title}.</strong> {step.text}
      </p>
      <div class="row">
        {step.page !== page && (
          <a class="button primary" href={href({ campaign: game.id, page: step.page })}>
            {step.go}
          </a>
        )}
        <button type="button" class="link" onClick={() => setGuided(undefined)}>
          {over ? "Finish" : "Stop the guide"}
        </button>
      </div>
    </aside>
  );
}

export function GuideOffer() {
  const { id, view, lastRead } = useGame();
  const [guided] = usePreference(keyFor(id));
  if (guided || lastRead > 0 || view.outcome || !view.members.some(({ seat }) => seat === view.me)) return null;
  return <FirstVisit here={seatToken.of(id) ? () => startGuide(id) : undefined} />;
}
