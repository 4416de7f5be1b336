// Keeps one whole release on the device, and answers for its files and no others.

/**
 * The build fills it in. `files` has each file's digest; `pages` has the names that each page loads.
 * @type {{ id: string, files: Record<string, string>, pages: Record<string, string[]> }}
 */
const RELEASE = JSON.parse(`{/* release */}`);

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const FOLDER = new URL("./", location.href);
/** Caches belong to the whole origin, where other copies of the app may live. */
const PREFIX = `rukh:${FOLDER.pathname}:`;
const CACHE = PREFIX + RELEASE.id;
const HASHED = /^[^/]+-[0-9a-f]{8,16}(_bg)?\.\w+$/;

/**
 * A file's key names its content, so any release's copy under that key will do.
 * @param {string} name
 */
function keyOf(name) {
  return new URL(HASHED.test(name) ? name : `${name}?${RELEASE.files[name]}`, FOLDER);
}

async function ourCaches() {
  return (await caches.keys()).filter((name) => name.startsWith(PREFIX));
}

/** @param {string} name */
async function findStored(name) {
  for (const cacheName of (await ourCaches()).reverse()) {
    const response = await caches.match(keyOf(name), { cacheName, ignoreVary: true });
    if (response) return response;
  }
}

/**
 * A half-finished upload, or a hotel's login page, answers with the wrong content and no error.
 * @param {string} name
 * @param {ArrayBuffer} body
 */
async function belongsToRelease(name, body) {
  // Hosts add their own markup to pages, so a page is known by what it loads.
  if (name in RELEASE.pages) {
    const page = new TextDecoder().decode(body);
    return RELEASE.pages[name].every((loaded) => page.includes(loaded));
  }
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", body));
  return Array.from(digest, (byte) => byte.toString(16).padStart(2, "0"))
    .join("")
    .startsWith(RELEASE.files[name]);
}

/** @param {string} name */
async function download(name) {
  // The page has just fetched most of the hashed files, so the browser's cache is tried first.
  for (const cache of /** @type {RequestCache[]} */ (HASHED.test(name) ? ["force-cache", "reload"] : ["reload"])) {
    const response = await fetch(new URL(name, FOLDER), { cache });
    const body = await response.arrayBuffer();
    // A new response, since one that was redirected may not answer a navigation.
    if (response.ok && (await belongsToRelease(name, body))) return new Response(body, { headers: response.headers });
  }
  throw new Error(`${name} is missing from the server, or belongs to another release`);
}

/** Stores nothing until every file that is lacking has arrived. */
async function completeCopy() {
  const isNew = !(await caches.has(CACHE));
  const lacking = await Promise.all(
    Object.keys(RELEASE.files).map(async (name) => {
      if (await caches.match(keyOf(name), { cacheName: CACHE, ignoreVary: true })) return [];
      return [{ name, response: (await findStored(name)) ?? (await download(name)) }];
    }),
  );
  try {
    const cache = await caches.open(CACHE);
    for (const { name, response } of lacking.flat()) await cache.put(keyOf(name), response);
  } catch (error) {
    if (isNew) await caches.delete(CACHE);
    throw error;
  }
}

/** Another tab may still run an earlier release, and ask for its files. */
async function dropOtherReleases() {
  const tabs = await worker.clients.matchAll({ type: "window" });
  const others = (await ourCaches()).filter((name) => name !== CACHE);
  if (tabs.length > 1 || worker.registration.installing || worker.registration.waiting) return;
  await Promise.all(others.map((name) => caches.delete(name)));
}

/**
 * Tells a page that has just started whether the copy is whole, mending it if it was evicted.
 * @param {MessagePort} port
 * @param {string[]} loaded The hashed files that the page itself names.
 */
async function report(port, loaded) {
  const isWhole = await completeCopy().then(
    () => true,
    () => false,
  );
  const isSameRelease = loaded.every((name) => name in RELEASE.files);
  if (isWhole && isSameRelease) await dropOtherReleases();
  port.postMessage({ isWhole, isSameRelease });
}

worker.addEventListener("install", (event) => event.waitUntil(completeCopy()));

// So that the first visit, too, goes on working when the connection drops.
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));

// Pages of earlier releases send `take-over` too, so its shape is fixed.
worker.addEventListener("message", (event) => {
  if (event.data?.type === "take-over") event.waitUntil(worker.skipWaiting());
  if (event.data?.type === "report") event.waitUntil(report(event.ports[0], event.data.loaded));
});

worker.addEventListener("fetch", (event) => {
  const address = event.request.url.split(/[?#]/)[0];
  if (event.request.method !== "GET" || !address.startsWith(FOLDER.href)) return;
  const name = address.slice(FOLDER.href.length) || "index.html";
  if (!Object.hasOwn(RELEASE.files, name) && !HASHED.test(name)) return;
  const stored = findStored(name).catch(() => undefined);
  event.respondWith(stored.then((response) => response ?? fetch(event.request)));
});
