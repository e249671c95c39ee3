/** In the order of the menu. */
export const pageNames = [
  "desk",
  "map",
  "house",
  "natives",
  "politics",
  "intelligence",
  "battles",
  "forces",
  "treasury",
  "gazette",
  "history",
  "talk",
  "notebook",
  "log",
  "club",
  "help",
] as const;

export type PageName = (typeof pageNames)[number];
