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

const longestLockWaitMs = 1000;

/**
 * Chromium loses a notification if they are listed while it is being shown, so pages and the worker take turns. A page
 * that is suspended during its turn must not hold up a push.
 */
export async function inTurn<Result>(work: () => Promise<Result>): Promise<Result> {
  const signal = AbortSignal.timeout(longestLockWaitMs);
  let working: Promise<Result> | undefined;
  await navigator.locks
    .request("notifications", { signal }, () => {
      working = work();
      return working;
    })
    .catch(() => {});
  return working ?? work();
}

const listed = (registration: ServiceWorkerRegistration) => inTurn(() => registration.getNotifications());

const dataOf = (notification: Notification): Partial<NoticeData> => notification.data ?? {};

export const checkPush = (body: P.NoticesPushCheck) => call<P.NoticesWaiting>("POST", ["push", "check"], body);

/** Most browsers have no badge, and the rest may refuse one. */
export const setBadge = (count: number) => navigator.setAppBadge?.(count).catch(() => {});

export async function closeNotices(
  registration: ServiceWorkerRegistration,
  test: (data: Partial<NoticeData>) => unknown,
) {
  for (const notification of await listed(registration)) {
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
  const shown = (await listed(registration)).map((each) => dataOf(each).matter);
  const waiting = await checkPush({ address: subscription.endpoint, dismissed });
  await closeNotices(registration, ({ matter }) => matter && shown.includes(matter) && !waiting.open.includes(matter));
  await setBadge(waiting.badge);
  return { ...waiting, address: subscription.endpoint };
}
