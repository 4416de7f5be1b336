// Runs the engine in this worker: each message in or out is a line of UCI. See ../src/lib.rs.
//
// It works as a module worker's script, or imported by a classic worker. Messages that come before
// the import is done are the importer's to keep, and to dispatch again afterwards.

/** The longest that a search runs without hearing messages, in milliseconds. */
const TURN = 10;
const NO_LINE = -1;

/**
 * @typedef {object} Exports
 * @property {WebAssembly.Memory} memory
 * @property {(seed: number) => void} run
 * @property {() => number} suspension
 * @property {(record: number) => void} asyncify_start_unwind
 * @property {() => void} asyncify_stop_unwind
 * @property {(record: number) => void} asyncify_start_rewind
 * @property {() => void} asyncify_stop_rewind
 */

/** @type {Exports} */
let engine;
let suspension = 0;
/** @type {"loading" | "running" | "waiting" | "yielding" | "resuming"} */
let state = "loading";
let turnEnds = 0;
/** @type {Uint8Array[]} */
const lines = [];
const encoder = new TextEncoder();
const decoder = new TextDecoder();

// Unlike a timer, a channel is neither delayed by 4 ms nor slowed in a hidden tab.
const alarm = new MessageChannel();
alarm.port1.onmessage = resume;

addEventListener("message", (event) => {
  for (const line of String(event.data).split("\n")) lines.push(encoder.encode(line));
  if (state === "waiting") resume();
});

/**
 * Addresses above 2 GB arrive as negative numbers.
 * @param {number} address
 * @param {number} [length]
 */
function bytes(address, length) {
  return new Uint8Array(engine.memory.buffer, address >>> 0, length);
}

const host = {
  now: () => performance.now(),

  /** @type {(address: number, length: number) => void} */
  send: (address, length) => postMessage(decoder.decode(bytes(address, length))),

  /** @param {number} wait */
  listen(wait) {
    if (state === "resuming") {
      engine.asyncify_stop_rewind();
      state = "running";
    } else if (lines.length === 0 && (wait || performance.now() >= turnEnds)) {
      state = wait ? "waiting" : "yielding";
      engine.asyncify_start_unwind(suspension);
    }
    return lines[0]?.length ?? NO_LINE;
  },

  /** @param {number} address */
  take: (address) => bytes(address).set(lines.shift() ?? []),

  /** @type {(to: number, from: number, length: number) => void} */
  copy: (to, from, length) => bytes(to).set(bytes(from, length)),
};

/** Runs the engine until it is suspended, or quits. */
function run() {
  turnEnds = performance.now() + TURN;
  engine.run(crypto.getRandomValues(new Uint32Array(1))[0]);
  if (state === "running") return close();
  engine.asyncify_stop_unwind();
  if (state === "yielding") alarm.port2.postMessage(null);
}

function resume() {
  state = "resuming";
  engine.asyncify_start_rewind(suspension);
  run();
}

async function start() {
  const response = await fetch(new URL("engine.wasm", import.meta.url));
  if (!response.ok) throw new Error(`${response.url} could not be loaded (${response.status})`);
  // Compiling during the download needs the right type, which not every host sends.
  const { instance } = await (response.headers.get("Content-Type") === "application/wasm"
    ? WebAssembly.instantiateStreaming(response, { host })
    : WebAssembly.instantiate(await response.arrayBuffer(), { host }));
  engine = /** @type {Exports} */ (/** @type {unknown} */ (instance.exports));
  suspension = engine.suspension();
  state = "running";
  run();
}

// The page hears nothing of a rejected promise, but an error that is thrown reaches it.
start().catch((error) =>
  setTimeout(() => {
    throw error;
  }),
);
