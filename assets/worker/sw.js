// The service worker. It holds one whole release, and takes over only when it has every file.
import { PrecacheController } from "workbox-precaching";

/**
 * The build writes SITE above this code.
 * @typedef {{release: string, entries: import("workbox-precaching").PrecacheEntry[]}} Site
 */
const worker = /** @type {ServiceWorkerGlobalScope & {SITE: Site}} */ (
  /** @type {unknown} */ (self)
);
const { release, entries } = worker.SITE;

const precache = new PrecacheController({
  plugins: [{ cacheWillUpdate: ({ request, response }) => checked(request.url, response) }],
});
precache.addToCacheList(entries);

worker.addEventListener("install", precache.install);

worker.addEventListener("activate", (event) => event.waitUntil(takeOver(event)));

worker.addEventListener("fetch", (event) => {
  const url = new URL(event.request.url);
  if (event.request.method !== "GET" || !url.href.startsWith(worker.registration.scope)) return;
  const address = url.origin + url.pathname.replace(/\/$/, "/index.html");
  // A hashed file of the release before this one has no key, but a tab may still need it.
  const key = precache.getCacheKeyForURL(address) ?? address;
  const copy = compiled(address).then((response) => response ?? stored(key));
  event.respondWith(copy.then((response) => response ?? fetch(event.request)));
});

worker.addEventListener("message", (event) => {
  if (event.data === "take over") worker.skipWaiting();
  if (event.data === "report") {
    event.waitUntil(mend().then((whole) => event.ports[0].postMessage({ release, whole })));
  }
});

/** @param {ExtendableEvent} event */
async function takeOver(event) {
  await worker.clients.claim();
  // The tab that asked for the update is about to reload. Any other may be in a match, and keeps
  // the files of its release until a later update finds it gone.
  if ((await worker.clients.matchAll()).length <= 1) await precache.activate(event);
}

/**
 * The browser's own copy of one of the runtime's files, if it has one. It keeps its compiled code
 * beside that copy and not beside ours, and the address is hashed, so the two are the same file.
 * @param {string} address
 */
async function compiled(address) {
  if (!/\.(wasm|mjs)$/.test(address)) return undefined;
  const response = await fetch(address, { cache: "only-if-cached", mode: "same-origin" }).catch(
    () => undefined,
  );
  // A hotel's sign-in page may have been cached in its place.
  return response?.ok && isCode(response) ? response : undefined;
}

/** @param {Response} response */
function isCode(response) {
  return /wasm|(java|ecma)script/i.test(response.headers.get("content-type") ?? "");
}

/** @param {string} key */
function stored(key) {
  return caches.match(key, { cacheName: precache.strategy.cacheName }).catch(() => undefined);
}

/**
 * The response, if it is fit to store. Every file but a page has had its checksum checked.
 * @param {string} address
 * @param {Response} response
 */
async function checked(address, response) {
  if (!response.ok) return null;
  const path = new URL(address).pathname;
  // Code of the wrong type will not run, and a copy would outlast the mending of the host.
  if (/\.(wasm|m?js)$/.test(path)) return isCode(response) ? response : null;
  if (!path.endsWith(".html")) return response;
  const page = await response.clone().text();
  return page.includes(release) && page.includes("</html>") ? response : null;
}

/** Fetches whatever the cache has lost, and says whether it is whole. */
async function mend() {
  try {
    const cache = await caches.open(precache.strategy.cacheName);
    const kept = new Set((await cache.keys()).map((request) => request.url));
    for (const [address, key] of precache.getURLsToCacheKeys()) {
      if (kept.has(key)) continue;
      const integrity = precache.getIntegrityForCacheKey(key);
      const response = await checked(address, await fetch(address, { integrity }));
      if (!response) return false;
      await cache.put(key, new Response(response.body, response)); // forgets any redirect
    }
    return true;
  } catch {
    return false;
  }
}
