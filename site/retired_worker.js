// What `trunk serve` offers as the service worker. If a built site was once served at the same
// address, this replaces its worker and leaves, so that development never meets a stored version.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

async function retire() {
  await worker.registration.unregister();
  const tabs = await worker.clients.matchAll({ type: "window" });
  // Not awaited: a navigation itself waits for this worker to finish activating.
  for (const tab of tabs) tab.navigate(tab.url.split("#")[0]);
}

worker.addEventListener("install", () => worker.skipWaiting());
worker.addEventListener("activate", (event) => event.waitUntil(retire()));
