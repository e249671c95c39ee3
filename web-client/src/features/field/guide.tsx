import type { FieldPause, ViewField } from "../../net/protocol";
import { isGiven } from "./orders";
import type { Commanding } from "./use-commanding";

type Step = [title: string, text: string];

const advice: Record<FieldPause, Step> = {
  deployment: ["Give an order", "Tap a red body, then a place to march to. Or let your staff’s orders stand."],
  sighted: [
    "There they are",
    "Tap a green body to see how far it shoots and charges. Then tap a red one, and order it.",
  ],
  in_range: [
    "Open fire",
    "Tap a red body. It hits only what is in its shaded fan. “Rapid fire” hits harder, and empties the pouches.",
  ],
  charge_coming: [
    "Beware a charge",
    "A body charged in flank is all but lost. Tap yours: face it to the enemy, or form square.",
  ],
  body_broke: ["A body has broken", "Tap a red body, then a shaken enemy, to charge him. Or stand, and keep firing."],
  army_wavers: ["An army wavers", "One that has lost half may fly. If it is yours, “Break off” saves the rest."],
  lull: ["Press on", "An order lasts until you change it. Tap a red body to change one, or accept the staff’s."],
};

/** The step follows from the field and the sheet, so the guide can neither run ahead of the battle nor be lost by it. */
function stepOf({ sight, live, rounds_left }: ViewField, { sheet, commanded }: Commanding): Step {
  if (sight.round === 0) {
    if (sheet.edited)
      return ["Now send them", "Both sides write in secret. The battle then runs until there is something to decide."];
    return commanded
      ? ["Place it", "Tap inside the red dashes to start it there, or beyond them to march there."]
      : [
          "You command the red army",
          "Your staff has drawn it up. Tap one of its bodies. A label gives the number, then the figures.",
        ];
  }
  if (commanded && isGiven(sheet, commanded))
    return [
      "That is an order",
      "It is written below, with the turns that it takes. Order another body, or send the orders.",
    ];
  if (!live && rounds_left === 1)
    return ["Your last orders", "After these your officers fight it out. Change what you like, and send them."];
  return advice[sight.pause];
}

const watch: Step = ["Watch", "Both sides’ orders are carried out at once. Dashes are fire, and a star is a melee."];
const over: Step = [
  "That was a battle",
  "Replay it to see what was hidden from you. In a campaign, offer to fight any battle online.",
];

export function FieldGuide({
  field,
  commanding,
  watching,
}: {
  field: ViewField;
  commanding: Commanding;
  watching: boolean;
}) {
  const [title, text] = watching ? watch : field.sight.finish ? over : stepOf(field, commanding);
  return (
    <aside class="guide" aria-label="Guide">
      <p aria-live="polite">
        <strong>{title}.</strong> {text}
      </p>
    </aside>
  );
}
