import type {
  Cover,
  FieldFinish,
  FieldFiring,
  FieldLandmark,
  FieldMatch,
  FieldPause,
  FieldPosture,
  FieldTask,
  Formation,
  Party,
} from "../../net/protocol";
import { inch } from "./plane";

/** The Imperial side's bodies have the first ids, and the natives' as many again. */
const idsEach = 8;

export const partyOf = (body: number): Party => (body <= idsEach ? "imperial" : "native");
export const numberOf = (body: number) => ((body - 1) % idsEach) + 1;
export const enemyOf = (party: Party): Party => (party === "imperial" ? "native" : "imperial");

export const battleOf = (place: string) => `Battle of ${place}`;

export const inInches = (length: number) => `${Math.round(length / inch)}″`;

export const formations: Record<Formation, string> = {
  line: "Line",
  square: "Square",
  column: "Column",
  skirmish: "Open order",
};

export const firings: Record<FieldFiring, string> = { hold: "Hold fire", at_will: "Fire at will", rapid: "Rapid fire" };

export const tasks: Record<FieldTask, string> = {
  hold: "Hold",
  go: "Go",
  charge: "Charge",
  fall_back: "Fall back",
  build: "Build a breastwork",
  draw_ammunition: "Draw ammunition",
  mount: "Mount",
  dismount: "Dismount",
  embark: "Embark",
  land: "Land",
  plan: "Follow the plan",
};

export const postures: Record<FieldPosture, string> = {
  standing: "standing",
  advancing: "on the move",
  building: "building a breastwork",
  drawing: "drawing ammunition",
  aboard: "aboard",
  in_melee: "in melee",
  falling_back: "falling back",
  fleeing: "in flight",
  captured: "taken prisoner",
  gone: "gone",
};

export const covers: Record<Cover, string> = {
  open: "in the open",
  improvised: "in light cover",
  prepared: "in strong cover",
};

export const landmarks: Record<FieldLandmark, string> = {
  hill: "Hill",
  scrub: "Scrub",
  outpost: "Outpost",
  river: "River",
  buildings: "Buildings",
  walls: "Walls",
};

export const pauses: Record<FieldPause, string> = {
  deployment: "The armies are drawn up.",
  sighted: "The enemy is in sight.",
  in_range: "The lines are within range.",
  charge_coming: "A charge could strike at any moment.",
  body_broke: "A body has broken.",
  army_wavers: "An army wavers.",
  lull: "The fight goes on.",
};

const points = ["North", "North-east", "East", "South-east", "South", "South-west", "West", "North-west"];

export const compass = points.map((label, index) => ({ value: index * 45, label }));
export const compassPoint = (facing: number) => points[Math.round(facing / 45 + 8) % 8]?.toLowerCase();

export function verdictOf({ victor, exit }: FieldFinish, match: FieldMatch) {
  if (victor === "draw") return exit === "at_nightfall" ? "Night falls on a drawn battle." : "The battle is drawn.";
  const exits: Record<FieldFinish["exit"], string> = {
    destroyed: "are destroyed",
    surrendered: "surrender",
    morale_failed: "lose heart and fly",
    broke_off: "break off",
    at_nightfall: "draw off at nightfall",
  };
  return `The ${match[victor].name} win. The ${match[enemyOf(victor)].name} ${exits[exit]}.`;
}
