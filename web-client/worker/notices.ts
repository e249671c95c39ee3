import { call } from "../src/net/api";
import { type NoticesPush, Refusal } from "../src/net/protocol";
import { type NoticeData, setBadge, subscribe, tidyNotices } from "../src/net/push";

declare const self: ServiceWorkerGlobalScope;

const lobbies = [
  { action: "yea", title: "Yea" },
  { action: "nay", title: "Nay" },
];

// TypeScript lists only the options that every browser has.
type Options = NotificationOptions & { data: NoticeData; actions?: typeof lobbies; renotify?: boolean };

const show = (title: string, options: Options) =>
  self.registration.showNotification(title, { icon: "/icon-192.png", ...options });

// The notice stands even if the server cannot be reached.
const tidy = (dismissed?: string) => tidyNotices(self.registration, dismissed).catch(() => undefined);

/** A browser ends the subscription of a worker that shows nothing for a push, so a stale notice is replaced. */
export async function receive({ title, body, link, tag, occasion, matter, withdraws, badge }: NoticesPush) {
  const actions = occasion === "division" && matter ? lobbies : [];
  await show(title, {
    body,
    tag,
    actions,
    silent: withdraws,
    renotify: !withdraws,
    data: { link, matter, spent: withdraws },
  });
  await setBadge(badge);
  const waiting = await tidy();
  if (matter && waiting && !waiting.open.includes(matter))
    await show("No longer waiting on you", { body: title, tag, silent: true, data: { link, spent: true } });
}

async function vote({ body, tag, data }: Notification, lobby: (typeof lobbies)[number]) {
  const { link, matter }: NoticeData = data;
  try {
    await call("POST", ["push", "vote"], { matter, vote: lobby.action });
    await show(`You voted ${lobby.title}`, { body, tag, silent: true, data: { link, spent: true } });
  } catch (failure) {
    if (!(failure instanceof Refusal)) throw failure;
    const why = failure.code === "signed_out" ? "You are signed out. Tap here to sign in and vote." : failure.message;
    // The request may have arrived even though its answer did not.
    const unknown = failure.code === "offline" || failure.code === "try_again";
    await (unknown
      ? show("The server did not answer. Vote again", { body, tag, actions: lobbies, data })
      : show("Your vote was not counted", { body: why, tag, data: { link, spent: true } }));
  }
  await tidy();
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
