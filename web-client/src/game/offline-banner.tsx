import type { SeatState } from "../net/connection";
import { counted } from "../ui/format";

export const OfflineBanner = ({ state }: { state: SeatState }) =>
  state.status === "offline" || state.delay ? (
    <p class="offline" role="alert">
      {state.delay ?? "Offline. Reconnecting…"}{" "}
      {state.unsent > 0
        ? `${counted(state.unsent, "message")} will be sent ${state.delay ? "again" : "then"}: keep this page open.`
        : "This page may be out of date. What you have written is kept."}
    </p>
  ) : null;
