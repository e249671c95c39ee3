import { targetOf } from "../../game/action";
import { pageOf } from "../../game/actions";
import { type Game, useGame, useQuery } from "../../game/game";
import { useHideSecrets } from "../../game/hide-secrets";
import type { PageName } from "../../game/page-names";
import type { View, ViewAction, ViewNativeSide, ViewReach } from "../../net/protocol";
import { counted, monthName } from "../../ui/format";
import { useWords, type Words } from "../../ui/words";

type Step = { title: string; text: string; to?: { page: PageName; label: string } };

const toArmy = { page: "natives", label: "Go to your army" } as const;
const toDesk = { page: "desk", label: "Go to your despatch box" } as const;
const toBattle = { page: "battles", label: "Go to the battle" } as const;

/** The first side whose orders or attacks he has still to sign off. */
const sideAwaited = ({ sides, actions }: View) =>
  sides.find(({ area }) => actions.some(({ kind, suggestion }) => kind === "done" && targetOf(suggestion) === area));

/** The step follows from what the server offers, so the guide can neither run ahead of the game nor be lost by it. */
export function useStep(over: boolean): Step {
  const game = useGame();
  const words = useWords();
  const { hidden } = useHideSecrets();
  const side = sideAwaited(game.view);
  const writing = game.view.calendar.window === "native_orders";
  const force = side?.planned.forces[0];
  const reach = useQuery(writing && force ? { kind: "force_reach", area: side.area, force: force.id } : undefined);
  if (over) return howToWin(game);
  if (hidden) return { title: "Show your secrets", text: "While they are hidden you cannot give every order." };
  if (side) return writing ? asMarcher(game, words, side, reach.value) : asAttacker(game, side);
  return asMember(game, words);
}

function asMarcher({ view, names }: Game, { house }: Words, side: ViewNativeSide, reach?: ViewReach): Step {
  const { area, planned, sheet } = side;
  if (Object.keys(planned.levy).length > 0) {
    const text = `You secretly lead the ${names.sideOf(area)}, who have risen. Tap a place in ${names.area(area)}, then “Muster the new men here”. The ${house} cannot see them.`;
    return { title: "Raise your army", text, to: toArmy };
  }
  const hasTroops = ({ box }: { box: string }) =>
    view.empire.units.some(({ position }) => position.box === box && !position.voyage);
  const seal = (why: string) => ({
    title: "Seal your orders",
    text: `${why} Sign off, and the month moves on.`,
    to: toArmy,
  });
  const met = planned.forces.find(hasTroops);
  if (met)
    return seal(`Your men will stand beside Imperial troops at ${names.town(met.box)}, with no need to march on.`);
  if (sheet.orders.some(({ kind }) => kind === "march")) return seal("Your men are on the march.");
  const [nearest] = (reach?.boxes ?? [])
    .filter((each) => each.this_month && hasTroops(each))
    .sort((a, b) => a.days - b.days);
  if (planned.forces.length === 0 || (reach && !nearest))
    return seal("No Imperial troops are within a month’s march. You may move nearer, or lie low.");
  const target = nearest ? names.town(nearest.box) : "a place";
  const text = `Rings show where a force that you have tapped can go. Tap ${target}, where Imperial troops stand, then “March there”. Or lie low, and sign off.`;
  return { title: "March on the Empire", text, to: toArmy };
}

function asAttacker({ view, names }: Game, { area, attacks }: ViewNativeSide): Step {
  const mayAttack = view.actions.some(({ kind, suggestion }) => kind === "attack" && targetOf(suggestion) === area);
  const text =
    attacks.length > 0
      ? `You will attack at ${names.boxes(attacks)}. Sign off.`
      : mayAttack
        ? "Your men stand beside Imperial troops. Tick the place and give the order, or lie low. Then sign off."
        : "None of your forces stands beside Imperial troops, so there is nobody to attack. Sign off.";
  return { title: "Attack, or wait", text, to: toArmy };
}

function asMember({ view }: Game, { house, aPremier }: Words): Step {
  const toHouse = { page: "house", label: `Go to the ${house}` } as const;
  const steps: [ViewAction["kind"], Step][] = [
    [
      "cast_ballot",
      { title: `Elect ${aPremier}`, text: "Name whom you want, and the post that you would like.", to: toDesk },
    ],
    [
      "cast_vote",
      {
        title: "Vote",
        text: "As a Member you vote on the Empire’s moves and money. Read what the motion does and costs, and choose your lobby.",
        to: toHouse,
      },
    ],
    [
      "battle_orders",
      {
        title: "Command the battle",
        text: "Go to the field. Tap a body and then a place, or accept your staff’s orders.",
        to: toBattle,
      },
    ],
    [
      "quick_battle",
      {
        title: "Give battle",
        text: "On club night you could fight this with figures, or online at any time. For now choose “Fight it quickly”, and send a plan.",
        to: toBattle,
      },
    ],
    [
      "done",
      {
        title: "Take your seat",
        text: `Look at the ${house}’s motions, or move one of your own. Then say that you are done.`,
        to: toHouse,
      },
    ],
  ];
  const awaited = view.actions.filter((action) => action.awaited);
  const known = steps.find(([kind]) => awaited.some((action) => action.kind === kind));
  if (known) return known[1];
  const other = awaited[0] ?? view.actions.find(({ kind }) => kind === "come_back");
  if (other)
    return { title: "One more thing", text: `${other.label}.`, to: { page: pageOf(other), label: "Go to it" } };
  const text = "Nothing waits on you. Your despatch box shows whom the month waits on.";
  return { title: "Wait for the others", text, to: toDesk };
}

function howToWin({ view }: Game): Step {
  const [best] = [...view.scoring].sort((a, b) => b.points - a.points);
  const prize = best
    ? `Your best prize is ${counted(best.points, "point")}: ${best.text}`
    : "Your despatch box lists how you can score.";
  const text = `Have the most points at the end of ${monthName(view.calendar.last_month)}, but do not let the Empire be bankrupted or lost. ${prize}`;
  return { title: "How to win", text, to: { page: "gazette", label: "Read the Gazette" } };
}
