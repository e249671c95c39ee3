import { call } from "../src/net/api";
import type { NoticesPush, Refusal } from "../src/net/protocol";
import { inTurn, type NoticeData, setBadge, subscribe, tidyNotices } from "../src/net/push";

declare const self: ServiceWorkerGlobalScope;

const lobbies = [
  { action: "yea", title: "Yea" },
  { action: "nay", title: "Nay" },
];

// TypeScript lists only the options that every browser has.
type Options = NotificationOptions & { data: NoticeData; actions?: typeof lobbies; renotify?: boolean };

const show = (title: string, options: Options) =>
  inTurn(() => self.registration.showNotification(title, { icon: "/icon-192.png", ...options }));

// The notice stands even if the server cannot be reached.
const tidy = (dismissed?: string) => tidyNotices(self.registration, dismissed).catch(() => undefined);

const longestWaitMs = 2000;

/** A browser ends the subscription of a worker that shows nothing for a push, so a stale notice is replaced. */
export async function receive({ title, body, link, tag, occasion, matter, withdraws, badge }: NoticesPush) {
  await setBadge(badge);
  // It may have waited days for the phone.
  const waiting = await Promise.race([tidy(), new Promise<undefined>((giveUp) => setTimeout(giveUp, longestWaitMs))]);
  const spent = { tag, silent: true, data: { link, spent: true } };
  if (withdraws) return show(title, { body, ...spent });
  if (matter && waiting && !waiting.open.includes(matter))
    return show("No longer waiting on you", { body: title, ...spent });
  const actions = occasion === "division" ? lobbies : [];
  return show(title, { body, tag, actions, renotify: true, data: { link, matter } });
}

async function vote({ body, tag, data }: Notification, lobby: (typeof lobbies)[number]) {
  const { link, matter }: NoticeData = data;
  const refusal = await call("POST", ["push", "vote"], { matter, vote: lobby.action }).then(
    () => undefined,
    (failure: Refusal) => failure,
  );
  // The request may have arrived even though its answer did not.
  if (refusal?.code === "offline" || refusal?.code === "try_again")
    return show("The server did not answer. Vote again", { body, tag, actions: lobbies, data });
  await tidy();
  const spent = { tag, data: { link, spent: true } };
  if (!refusal) return show(`You voted ${lobby.title}`, { body, silent: true, ...spent });
  const why = refusal.code === "signed_out" ? "You are signed out. Tap here to sign in and vote." : refusal.message;
  return show("Your vote was not counted", { body: why, ...spent });
}

async function open({ link, matter }: NoticeData) {
  const isOurs = ({ url }: WindowClient) => new URL(url).pathname === "/" && !url.includes("page=night");
  const page = (await self.clients.matchAll({ type: "window" })).find(isOurs);
  await Promise.all([
    page ? page.focus().then(() => page.navigate(link)) : self.clients.openWindow(link),
    tidy(matter),
  ]);
}

const beingVotedOn = new Set<string>();

export async function press(notification: Notification, action: string) {
  const { tag, data } = notification;
  if (beingVotedOn.has(tag)) return;
  notification.close();
  const lobby = lobbies.find((each) => each.action === action);
  if (!lobby) return open(data);
  beingVotedOn.add(tag);
  await vote(notification, lobby).finally(() => beingVotedOn.delete(tag));
}

/** The server is told, or it would later send a replacement for what is no longer there. */
export async function dismiss({ matter }: NoticeData) {
  if (matter) await tidy(matter);
}

export const resubscribe = (old: PushSubscription | null) => subscribe(self.registration, old?.endpoint);
