import { useLayoutEffect, useState } from "preact/hooks";
import { tabStore } from "./storage";

export type Route = Partial<
  Record<
    | "campaign"
    | "page"
    | "owner"
    | "invite"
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
    | "section",
    string
  >
>;

export const href = (route: Route) => `#${new URLSearchParams(route)}`;

/** Goes to `route` and leaves no way back to the present address, which may hold a spent token. */
export const replaceRoute = (route: Route) => location.replace(href(route));

/** The token from a seat's link. Each tab has its own, so one browser can hold several seats. */
export const seatToken = {
  of: (campaign: string) => tabStore.get(`seat ${campaign}`),
  keep: (campaign: string, token: string) => tabStore.set(`seat ${campaign}`, token),
  forget: (campaign: string) => tabStore.remove(`seat ${campaign}`),
};

function readAddress(): Route {
  const { token, ...route } = Object.fromEntries(new URLSearchParams(location.hash.slice(1)));
  const game = route.campaign ?? route.table;
  if (token && game) {
    seatToken.keep(game, token);
    history.replaceState(null, "", href(route));
  }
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
