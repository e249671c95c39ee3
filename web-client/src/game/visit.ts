import { useEffect, useState } from "preact/hooks";
import { call } from "../net/api";
import type { Hello, SeatState } from "../net/connection";
import type { LobbyVisit } from "../net/protocol";
import { deviceStore } from "../ui/storage";
import type { Game } from "./game";

/** The campaign's name, and where the person had read to when this visit began. Empty if the server did not say. */
export function useVisit({ campaign, token }: Hello, { entries, status }: SeatState) {
  const [visit, setVisit] = useState<Partial<LobbyVisit>>();
  // A new name is announced to the club.
  const announcement = entries.filter(({ kind }) => kind === "club").at(-1)?.number;
  const worthRetrying = visit && !visit.name && status;
  useEffect(() => {
    call<LobbyVisit>("GET", ["campaigns", campaign, "visit"], undefined, token).then(
      (told) => setVisit((first) => ({ ...told, looked: first ? first.looked : told.looked })),
      () => setVisit((first) => first ?? {}),
    );
  }, [campaign, token, announcement, worthRetrying]);
  return visit;
}

const markOf = (campaign: string, seat: string) => `read ${campaign} ${seat}`;

/** The device keeps a mark too, for a spectator, and for a mark that was made without a signal. */
export const markOnDevice = (campaign: string, seat: string) => Number(deviceStore.get(markOf(campaign, seat)) ?? 0);

let lastMark = "";
let waiting: (() => Promise<unknown>) | undefined;
let sending = false;

async function sendMarks() {
  sending = true;
  for (let send = waiting; send; send = waiting) {
    waiting = undefined;
    await send().catch(() => {
      lastMark = "";
    });
  }
  sending = false;
}

export function markAsRead({ id, view, entries, person }: Game) {
  const through = entries.at(-1)?.number ?? 0;
  deviceStore.set(markOf(id, view.me), `${through}`);
  const mark = `${id} ${person?.keeper} ${through}`;
  if (!person || mark === lastMark) return;
  lastMark = mark;
  waiting = () => call("PUT", ["campaigns", id, "looked"], { through }, person.token);
  if (!sending) sendMarks();
}
