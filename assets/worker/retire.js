// Takes the place of sw.js while a game is being written. Any worker that an earlier visit left at
// this address would go on showing its own copy of the site, so this one removes it, and itself.
const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

// Not on activation, which a page that is still loading can hold up for minutes. And not through
// waitUntil, since unregistering waits for the installation to end.
worker.addEventListener("install", retire);

async function retire() {
  await worker.registration.unregister();
  const tabs = await worker.clients.matchAll({ includeUncontrolled: true });
  for (const tab of tabs) tab.postMessage("reload");
}

export {};
