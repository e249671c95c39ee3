import type { ViewSeat } from "../../net/protocol";

/** Two letters for a name, best first: its initials or its number, then its first letter with each other. */
function candidatesFor(name: string) {
  const words = name.normalize().match(/[\p{L}\p{N}]+/gu) ?? [];
  const [first = "", ...letters] = words.join("");
  const initials = words.slice(1).map((word) => word.match(/^\d\d?|./u)?.[0] ?? "");
  const capitals = initials.filter((initial) => !/\p{Ll}/u.test(initial));
  return [...capitals, ...letters].map((second) => first.toUpperCase() + second);
}

/** What is written on each member's counter, by seat. No two are alike. */
export function monogramsOf(members: Pick<ViewSeat, "seat" | "name">[]) {
  const monograms = new Map<string, string>();
  for (const [at, { seat, name }] of members.entries()) {
    const taken = [...monograms.values()];
    monograms.set(seat, candidatesFor(name).find((each) => !taken.includes(each)) ?? `#${at + 1}`);
  }
  return monograms;
}
