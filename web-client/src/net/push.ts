// What the page and the service worker both do about Web Push.
import { call } from "./api";
import type * as P from "./protocol";

const everything: P.NoticesChoice[] = [
  "my_move",
  "division",
  "reminder",
  "gazette",
  "battle",
  "letter",
  "mention",
  "seconder",
];

/** Kept with each notification. One that is `spent` only reports on an earlier one. */
export type NoticeData = { link: string; matter?: string; spent?: boolean };

const dataOf = (notification: Notification): Partial<NoticeData> => notification.data ?? {};

export const checkPush = (body: P.NoticesPushCheck) => call<P.NoticesWaiting>("POST", ["push", "check"], body);

/** Most browsers have no badge, and the rest may refuse one. */
export const setBadge = (count: number) => navigator.setAppBadge?.(count).catch(() => {});

export async function closeNotices(
  registration: ServiceWorkerRegistration,
  test: (data: Partial<NoticeData>) => unknown,
) {
  for (const notification of await registration.getNotifications()) {
    if (test(dataOf(notification))) notification.close();
  }
}

/** Resolves to the new address. A subscription that takes the place of another keeps its occasions. */
export async function subscribe(registration: ServiceWorkerRegistration, oldAddress?: string) {
  const { public_key } = await call<P.NoticesPushServer>("GET", ["push"]);
  const old = oldAddress ? (await checkPush({ address: oldAddress })).channel : undefined;
  const made = await registration.pushManager.subscribe({ userVisibleOnly: true, applicationServerKey: public_key });
  if (old) await call("DELETE", ["channels", old.id]);
  const occasions = old?.occasions ?? everything;
  await call("POST", ["channels"], { service: "push", address: made.endpoint, keys: made.toJSON().keys, occasions });
  return made.endpoint;
}

/** Takes down the notices that are no longer true, and sets the badge. Nothing without a subscription. */
export async function tidyNotices(registration: ServiceWorkerRegistration, dismissed?: string) {
  const subscription = await registration.pushManager.getSubscription();
  if (!subscription) return undefined;
  // One that comes during the request may be newer than the answer.
  const shown = (await registration.getNotifications()).map((each) => dataOf(each).matter);
  const waiting = await checkPush({ address: subscription.endpoint, dismissed });
  await closeNotices(registration, ({ matter }) => matter && shown.includes(matter) && !waiting.open.includes(matter));
  await setBadge(waiting.badge);
  return { ...waiting, address: subscription.endpoint };
}
