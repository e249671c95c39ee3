import { useLayoutEffect, useState } from "preact/hooks";
import { seatToken } from "./seat-token";
import { tabStore } from "./storage";

export type Route = Partial<
  Record<
    | "campaign"
    | "token"
    | "page"
    | "owner"
    | "invite"
    | "join"
    | "waiting"
    | "recover"
    | "confirm"
    | "unsubscribe"
    | "roll"
    | "table"
    | "battle"
    | "motion"
    | "talk"
    | "month"
    | "write"
    | "help"
    | "scenario"
    | "section",
    string
  >
>;

export const href = (route: Route) => `#${new URLSearchParams(route)}`;

/** Goes to `route` and leaves no way back to the present address, which may hold a spent token. */
export const replaceRoute = (route: Route) => location.replace(href(route));

/** Leaves a token that opens no secrets in the address, so that a bookmark works on any device. */
export function keepTokenInAddress(token: string) {
  tabStore.set("token in address", token);
  readAddress();
}

const hexadecimal = [
  "token",
  "owner",
  "invite",
  "join",
  "waiting",
  "recover",
  "confirm",
  "unsubscribe",
  "campaign",
  "table",
  "roll",
];

/** A link that is pasted from a sentence brings the punctuation after it, and perhaps the next word. */
const tidied = (name: string, value: string) =>
  value.trim().replace(hexadecimal.includes(name) ? /[^a-z\d].*/is : /[^\p{L}\p{N}_-]+$/u, "");

function readAddress(): Route {
  const fields = Array.from(new URLSearchParams(location.hash.slice(1)), ([name, value]) => [
    name,
    tidied(name, value),
  ]);
  const { token: given, ...route }: Route = Object.fromEntries(fields);
  const game = route.campaign ?? route.table;
  if (!game) return route;
  if (given) seatToken.keep(game, given);
  const token = seatToken.of(game);
  // Both sides of a one-off battle see everything.
  const shown = token && (route.table || token === tabStore.get("token in address"));
  const address = href(shown ? { ...route, token } : route);
  if (address !== location.hash) history.replaceState(history.state, "", address);
  return route;
}

export function useRoute(): Route {
  const [route, setRoute] = useState(readAddress);
  useLayoutEffect(() => {
    const follow = () => setRoute(readAddress());
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }, []);
  return route;
}
