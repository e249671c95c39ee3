import { useLayoutEffect } from "preact/hooks";
import type { Hello, SeatState } from "../net/connection";
import { keepTokenInAddress, replaceRoute, useRoute } from "../ui/route";
import { seatToken } from "../ui/seat-token";

/**
 * Lets somebody who came by a link come back by a bookmark. A seat's token opens secrets, so it stays out of the address.
 * The device keeps it, and it is used only where the account, if there is one, has no place in the campaign.
 */
export function useBookmark({ campaign, token, public: projected }: Hello, { view, denied }: SeatState) {
  const route = useRoute();
  const me = projected ? undefined : view?.me;
  useLayoutEffect(() => {
    if (!token || !me) return;
    if (me === "spectator") keepTokenInAddress(token);
    else seatToken.rememberOnDevice(campaign, me, token);
  }, [campaign, token, me]);
  const fallback = !token && denied?.code === "bad_token" && !view ? seatToken.onDevice(campaign) : undefined;
  useLayoutEffect(() => {
    if (fallback) replaceRoute({ ...route, token: fallback });
  }, [fallback]);
}
