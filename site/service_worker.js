// Keeps one whole version of the site, and answers from it. The bundler puts BUILD above this line.
// Workbox would add Node.js to the build, and drops the files that open tabs still need.
/* global BUILD */

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
// Caches belong to the origin, which other copies of the site may share. offline.js uses these names too.
const PREFIX = `sudoku-chart ${scope} `;
const CACHE = PREFIX + BUILD.folder;

/**
 * @param {string} name
 * @param {string} integrity
 */
async function download(name, integrity) {
  // The browser's own cache saves a second download, but may hold another version's file.
  const response = await fetch(name, { integrity }).catch(() => fetch(name, { integrity, cache: "reload" }));
  // A page may not be a redirected response, and some hosts redirect index.html.
  return { name, response: new Response(await response.blob(), { headers: response.headers }) };
}

/** Stores nothing unless every file is there and has its hash. */
async function store() {
  const files = await Promise.all(Object.entries(BUILD.files).map(([name, hash]) => download(name, hash)));
  const cache = await caches.open(CACHE);
  await Promise.all(files.map(({ name, response }) => cache.put(name, response)));
}

/** Drops the versions that no tab holds a lock on, and restores this one if any of it is missing. */
async function tidy() {
  const { held = [] } = await navigator.locks.query();
  const names = await caches.keys();
  if (worker.registration.installing || worker.registration.waiting) return;
  const unused = names.filter((name) => name.startsWith(PREFIX) && name !== CACHE && !held.some((lock) => lock.name === name));
  await Promise.all(unused.map((name) => caches.delete(name)));
  const kept = await (await caches.open(CACHE)).keys();
  if (kept.length < Object.keys(BUILD.files).length) await store();
}

/**
 * @param {Request} request
 * @param {string} name
 * @param {string} cacheName
 */
async function answer(request, name, cacheName) {
  const stored = await caches.match(name, { cacheName, ignoreVary: true }).catch(() => undefined);
  return stored ?? fetch(request);
}

// Taking over at once is safe: a tab asks for code in its own version's folder, and gets it.
worker.addEventListener("install", (event) => event.waitUntil(store().then(() => worker.skipWaiting())));
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));

// A tab that has started asks which version a reload would bring.
worker.addEventListener("message", (event) => {
  event.source?.postMessage(BUILD.folder);
  event.waitUntil(tidy());
});

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET" || !request.url.startsWith(scope)) return;
  const name = request.url.slice(scope.length).split(/[?#]/)[0] || "index.html";
  const folder = name.match(/^app-[0-9a-f]+\//);
  if (folder) event.respondWith(answer(request, name, `${PREFIX}./${folder[0]}`));
  else if (Object.hasOwn(BUILD.files, name)) event.respondWith(answer(request, name, CACHE));
});
