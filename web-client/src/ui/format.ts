import type { Duty, Presence } from "../net/protocol";

const monthAndYear = new Intl.DateTimeFormat("en-GB", { month: "long", year: "numeric", timeZone: "UTC" });
const clockTime = new Intl.DateTimeFormat("en-GB", {
  day: "numeric",
  month: "short",
  hour: "2-digit",
  minute: "2-digit",
});
const conjunction = new Intl.ListFormat("en-GB");

export const signed = (amount: number) => (amount < 0 ? `−${-amount}` : `+${amount}`);
export const monthName = (month: string) => monthAndYear.format(new Date(`${month}-15T00:00Z`));
export const timeOf = (at: string) => clockTime.format(new Date(at));
export const listed = (items: string[]) => conjunction.format(items);
export const inHalves = (count: number) => `${count}`.replace(/^0\.5$|\.5$/, "½");

/** Half of a thing is singular, where Intl.PluralRules would have "½ days". */
export const counted = (count: number, noun: string) =>
  `${inHalves(count)} ${count > 0 && count <= 1 ? noun : `${noun}s`}`;

/** "native_orders" as "Native orders". */
export const inWords = (word: string) => word.charAt(0).toUpperCase() + word.slice(1).replaceAll("_", " ");

export const dutyTerm = ({ months, until }: Duty) =>
  until ? `until ${monthName(until)}` : months === undefined ? "for good" : `for ${counted(months, "month")}`;

const longMonth = new Intl.DateTimeFormat("en-GB", { month: "long", timeZone: "UTC" });

/** "1875-09" as "September". */
export const monthAlone = (month: string) => longMonth.format(new Date(`${month}-15T00:00Z`));

const shortMonth = new Intl.DateTimeFormat("en-GB", { month: "short", timeZone: "UTC" });

/** "1875-09" as "Sep". */
export const monthInBrief = (month: string) => shortMonth.format(new Date(`${month}-15T00:00Z`)).slice(0, 3);

export function monthAfter(month: string, months: number) {
  const date = new Date(`${month}-15T00:00Z`);
  date.setUTCMonth(date.getUTCMonth() + months);
  return date.toISOString().slice(0, 7);
}

export const troopsOf = ({ regular, auxiliary }: Presence, joint = "and") =>
  `${regular} regular ${joint} ${auxiliary} auxiliary`;
