import { closeNotices, setBadge, subscribe, tidyNotices } from "../../net/push";
import { deviceStore } from "../../ui/storage";
import { setPreference, usePreference } from "../../ui/use-preference";

const addressKey = "push address";
const declinedKey = "push declined";

/** Only Safari has it. True on the home screen. */
const { standalone } = navigator as { standalone?: boolean };
export const isOnHomeScreen = standalone === true;

export type PushState = "on" | "off" | "blocked" | "needs_home_screen" | "needs_https" | "unsupported";

function stateOf(address: string | undefined): PushState {
  if (!isSecureContext) return "needs_https";
  if (!("PushManager" in window && navigator.serviceWorker))
    return standalone === false ? "needs_home_screen" : "unsupported";
  if (Notification.permission === "denied") return "blocked";
  return address ? "on" : "off";
}

export function usePushState() {
  const [address] = usePreference(addressKey);
  const [declined] = usePreference(declinedKey);
  return { state: stateOf(address), address, declined: Boolean(declined) };
}

export const decline = () => setPreference(declinedKey, "yes");

export async function turnOn() {
  // Safari asks only if this is the first thing that the tap does.
  if ((await Notification.requestPermission()) !== "granted")
    throw new Error("The browser was not allowed to show notices. Allow them in its settings for this site.");
  const registration = await navigator.serviceWorker.ready;
  // It may be somebody else's, or tied to the keys of an earlier server.
  await (await registration.pushManager.getSubscription())?.unsubscribe();
  const address = await subscribe(registration).catch((failure) => {
    if (!(failure instanceof DOMException)) throw failure;
    throw new Error("This browser could not reach its push service. Try again, or add a channel of another kind.");
  });
  setPreference(addressKey, address);
}

/** Leaves nothing of one member's for the next who has the phone. */
export async function forgetPushes() {
  setPreference(declinedKey, undefined);
  if (!deviceStore.get(addressKey)) return;
  setPreference(addressKey, undefined);
  const registration = await navigator.serviceWorker.ready;
  await Promise.all([closeNotices(registration, () => true), setBadge(0)]);
  await (await registration.pushManager.getSubscription())?.unsubscribe();
}

/** Brings the notices and the badge up to date, and follows a subscription that the browser or the server has ended. */
export async function keepUp() {
  const address = deviceStore.get(addressKey);
  if (!address) return;
  if (Notification.permission !== "granted") return forgetPushes();
  const registration = await navigator.serviceWorker.ready;
  if (!document.hidden) await closeNotices(registration, ({ spent }) => spent);
  const waiting = await tidyNotices(registration);
  // He has turned them off, or signed out, meanwhile.
  if (deviceStore.get(addressKey) !== address) return;
  if (waiting?.channel) setPreference(addressKey, waiting.address);
  else if (waiting?.address === address) await forgetPushes();
  else setPreference(addressKey, await subscribe(registration, address));
}
