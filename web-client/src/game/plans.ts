import type { BreakOff, Tactic } from "../net/protocol";

export const tactics: Record<Tactic, string> = {
  square: "Form square",
  line: "Form line",
  cover: "Take cover",
  night: "Attack by night",
  rush: "Rush",
  envelop: "Envelop",
  skirmish: "Skirmish",
  ambush: "Ambush",
};

export const breakOffs: Record<BreakOff, string> = {
  quarter: "After losing a quarter",
  half: "After losing half",
  never: "Never",
};
