import type { SeatState } from "../net/connection";
import { counted } from "../ui/format";

export const OfflineBanner = ({ state }: { state: SeatState }) =>
  state.status === "offline" ? (
    <p class="offline" role="alert">
      Offline. Reconnecting…{" "}
      {state.unsent > 0
        ? `${counted(state.unsent, "message")} will be sent then: keep this page open.`
        : "This page may be out of date. What you have written is kept."}
    </p>
  ) : null;
