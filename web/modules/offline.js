// The page's side of the offline copy; sw.js is the other. src/platform/offline.rs calls it.

/** @typedef {"saving" | "just-saved" | "saved" | "update" | "failed" | "unavailable"} State */

/** The first download waits, so that the engine has the connection to itself. */
const FIRST_SAVE_AFTER_MS = 3_000;
const CHECK_EVERY_MS = 3_600_000;
const FOLDER = new URL("./", import.meta.url);

/** @type {State} */
let state = "saving";
/** @type {Set<(state: State) => void>} */
const watchers = new Set();
/** @type {ServiceWorkerRegistration | undefined} */
let registration;

/** @param {State} next */
function become(next) {
  if (next === state || state === "update") return;
  state = next;
  for (const watcher of watchers) watcher(state);
}

/**
 * Calls `watcher` now and at every change, until the returned function is called.
 * @param {(state: State) => void} watcher
 */
export function watch(watcher) {
  watchers.add(watcher);
  watcher(state);
  return () => watchers.delete(watcher);
}

/** Moves this tab to the newest release on the device. Other tabs go on as they are. */
export function acceptUpdate() {
  const waiting = registration?.waiting;
  if (!waiting) return location.reload();
  waiting.addEventListener("statechange", () => waiting.state !== "activating" && location.reload());
  waiting.postMessage({ type: "take-over" });
}

/**
 * Hands over the files that the installed app is opened with.
 * @param {(files: File[]) => void} receive
 */
export function onLaunch(receive) {
  /** @param {{ files: FileSystemFileHandle[] }} launch */
  async function consume({ files }) {
    if (files.length > 0) receive(await Promise.all(files.map((handle) => handle.getFile())));
  }
  Reflect.get(window, "launchQueue")?.setConsumer(consume);
}

/**
 * @param {ServiceWorker} active
 * @param {State} whenWhole
 */
function askForReport(active, whenWhole) {
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = ({ data }) => {
    if (!data.isWhole) become("failed");
    else if (data.isSameRelease) become(whenWhole);
    else become("update");
  };
  const loaded = Array.from(document.querySelectorAll("[data-release]"), (tag) =>
    tag.getAttribute(tag.matches("link") ? "href" : "src"),
  );
  active.postMessage({ type: "report", loaded }, [port2]);
}

/** @param {ServiceWorker | null | undefined} arriving */
function follow(arriving) {
  const isFirst = !registration?.active;
  arriving?.addEventListener("statechange", () => {
    if (arriving.state === "installed" && !isFirst) become("update");
    if (arriving.state === "activated" && isFirst) askForReport(arriving, "just-saved");
    if (arriving.state === "redundant" && !registration?.active) become("failed");
  });
}

async function register() {
  registration = await navigator.serviceWorker.register(new URL("sw.js", FOLDER), { updateViaCache: "none" });
  adopt();
}

function adopt() {
  if (!registration) return become("unavailable");
  registration.onupdatefound = () => follow(registration?.installing);
  follow(registration.installing ?? registration.waiting);
  if (registration.active && registration.waiting) become("update");
  else if (registration.active) askForReport(registration.active, "saved");
}

/** An installed app may stay open for weeks, and the browser looks for a release only on loading. */
function keepChecking() {
  let lastCheck = Date.now();
  function check() {
    lastCheck = Date.now();
    // With no connection there is nothing to find, and nothing to tell.
    (state === "failed" ? register() : registration?.update())?.catch(() => {});
  }
  addEventListener("online", check);
  document.addEventListener("visibilitychange", () => Date.now() - lastCheck > CHECK_EVERY_MS && check());
  if (registration) check();
}

async function start() {
  const found = await navigator.serviceWorker.getRegistration(FOLDER);
  // A copy in a folder above this one is found too.
  registration = found?.scope === FOLDER.href ? found : undefined;
  keepChecking();
  if (registration) return adopt();
  await new Promise((later) => setTimeout(later, FIRST_SAVE_AFTER_MS));
  await register().catch(() => become("failed"));
}

// Plain HTTP and sandboxed frames have no service workers.
start().catch(() => become("unavailable"));
