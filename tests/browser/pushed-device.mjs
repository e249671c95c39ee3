import assert from "node:assert/strict";
import { eventually } from "../support/signal.mjs";

/** Runs in the page and in its worker, so that Chromium never asks a real push service for a subscription. */
function standInForPushService({ endpoint, keys }) {
  const store = () => caches.open("subscription");
  const subscription = (made) => ({
    endpoint: made.endpoint,
    toJSON: () => made,
    unsubscribe: () => caches.delete("subscription"),
  });
  PushManager.prototype.subscribe = async ({ userVisibleOnly, applicationServerKey }) => {
    const made = { endpoint, keys, userVisibleOnly, applicationServerKey };
    await (await store()).put("/made", Response.json(made));
    return subscription(made);
  };
  PushManager.prototype.getSubscription = async () => {
    const kept = await (await store()).match("/made");
    return kept ? subscription(await kept.json()) : null;
  };
  navigator.setAppBadge = async (count) => (await caches.open("badge")).put("/count", Response.json(count));
}

/** A phone whose push service is a `Subscription`'s. What that receives is handed to the real worker. */
export class PushedDevice {
  static async open(chromium, subscription, link) {
    const page = await chromium.newPage({ permissions: ["notifications"] });
    const device = Object.assign(new PushedDevice(), { page, subscription });
    await page.addInitScript(standInForPushService, device.#standIn);
    const started = page.context().waitForEvent("serviceworker");
    await page.goto(link);
    device.worker = await started;
    await device.worker.evaluate(standInForPushService, device.#standIn);
    await device.worker.evaluate(() => {
      self.listNotices = () => navigator.locks.request("notifications", () => registration.getNotifications());
    });
    device.devTools = await page.context().newCDPSession(page);
    device.devTools.on("ServiceWorker.workerRegistrationUpdated", ({ registrations }) => {
      device.registrationId = registrations[0]?.registrationId ?? device.registrationId;
    });
    await device.devTools.send("ServiceWorker.enable");
    return device;
  }

  get #standIn() {
    const { address, keys } = this.subscription.form;
    return { endpoint: address, keys };
  }

  async deliver(payload) {
    const { origin } = new URL(this.page.url());
    const registrationId = await eventually(() => this.registrationId, "the worker's registration");
    await this.devTools.send("ServiceWorker.deliverPushMessage", {
      origin,
      registrationId,
      data: JSON.stringify(payload),
    });
  }

  shown() {
    return this.worker.evaluate(async () =>
      (await listNotices()).map(({ title, body, actions }) => ({
        title,
        body,
        buttons: actions.map((action) => action.title),
      })),
    );
  }

  /** Resolves to the notification whose title fits, once there is one. */
  showing(title) {
    return eventually(async () => (await this.shown()).find((each) => title.test(each.title)), `a notice ${title}`);
  }

  badge() {
    return this.page.evaluate(async () => (await caches.match("/count"))?.json());
  }

  /** Nothing can press the system's own button, so this raises the event that a press raises, and waits out its work. */
  async press(title, button, times = 1) {
    assert.ok((await this.showing(title)).buttons.includes(button), `it has no button ${button}`);
    await this.worker.evaluate(
      async ([pattern, label, count]) => {
        const notification = (await listNotices()).find((each) => pattern.test(each.title));
        const { action } = notification.actions.find((each) => each.title === label);
        const work = [];
        for (let press = 0; press < count; press++) {
          const event = new NotificationEvent("notificationclick", { notification, action });
          dispatchEvent(Object.assign(event, { waitUntil: (promise) => work.push(promise) }));
        }
        await Promise.all(work);
      },
      [title, button, times],
    );
  }

  /** The browser gives up its subscription for another, and tells the worker. */
  async changeTo(subscription) {
    const oldSubscription = this.#standIn;
    this.subscription = subscription;
    await this.worker.evaluate(standInForPushService, this.#standIn);
    await this.worker.evaluate(
      (old) =>
        new Promise((waitUntil) =>
          dispatchEvent(Object.assign(new Event("pushsubscriptionchange"), { oldSubscription: old, waitUntil })),
        ),
      oldSubscription,
    );
  }
}
