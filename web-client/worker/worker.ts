// Shows pushes, and keeps the latest copy of the client's own files so that the page opens without a signal. Nothing of
// a campaign is kept here.
import { dismiss, press, receive, resubscribe } from "./notices";

declare const self: ServiceWorkerGlobalScope;

const isClientFile = ({ origin, pathname }: URL) =>
  origin === self.location.origin && /^\/([\w-]+\.\w+)?$/.test(pathname);

// Storage that is full or forbidden must not spoil a load that the network can serve.
const inCache = <Result>(use: (cache: Cache) => Promise<Result>) =>
  caches
    .open("client")
    .then(use)
    .catch(() => undefined);

async function fetchOrRecall(request: Request) {
  const { pathname } = new URL(request.url);
  const response = await fetch(request).catch(() => Response.error());
  if (response.ok) await inCache((cache) => cache.put(pathname, response.clone()));
  const failed = response.type === "error" || response.status >= 500;
  return (failed && (await inCache((cache) => cache.match(pathname)))) || response;
}

self.addEventListener("install", (event) => {
  self.skipWaiting();
  // The page that registered this worker has its files already, in the browser's own cache.
  const files = ["/", ...new URL(self.location.href).searchParams.getAll("file")];
  event.waitUntil(Promise.all(files.map((file) => fetchOrRecall(new Request(file)))));
});

self.addEventListener("fetch", (event) => {
  if (event.request.method === "GET" && isClientFile(new URL(event.request.url))) {
    event.respondWith(fetchOrRecall(event.request));
  }
});

self.addEventListener("push", (event) => event.waitUntil(receive(event.data?.json())));
self.addEventListener("notificationclick", (event) => event.waitUntil(press(event.notification, event.action)));
self.addEventListener("notificationclose", (event) => event.waitUntil(dismiss(event.notification.data)));
self.addEventListener("pushsubscriptionchange", (event) => event.waitUntil(resubscribe(event.oldSubscription)));
