// `new Worker("engine.js")`: the stable name of the engine, whose own files are named by content.

(() => {
  const current = "worker.js";
  // On another site this script is imported by a blob, which says where it came from.
  const here = Reflect.get(self, "engineAddress") ?? location.href;

  /** @type {unknown[]} */
  const early = [];
  const keep = (/** @type {MessageEvent} */ event) => early.push(event.data);
  addEventListener("message", keep);

  /** @param {string} name */
  const load = (name) => import(new URL(name, here).href);

  /** A cached copy of this file may name an engine that a new release has removed. */
  async function loadAfresh() {
    const response = await fetch(here, { cache: "reload" });
    const name = /engine-\w+\.js/.exec(await response.text())?.[0];
    if (!name || name === current) throw new Error(`${current} could not be loaded`);
    return load(name);
  }

  load(current)
    .catch(loadAfresh)
    .then(() => {
      removeEventListener("message", keep);
      for (const data of early) dispatchEvent(new MessageEvent("message", { data }));
    })
    // The page hears nothing of a rejected promise, but an error that is thrown reaches it.
    .catch((error) =>
      setTimeout(() => {
        throw error;
      }),
    );
})();
