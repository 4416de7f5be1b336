// One side of a UCI conversation. It runs in Node and in the page alike.

/** An engine that says nothing for this long, in milliseconds, has hung. */
const PATIENCE = 60_000;
/** A mate's score, in centipawns. */
export const MATE = 100_000;

export class Uci {
  /** @type {((line: string | Error) => void) | undefined} */
  #listener;

  /**
   * @param {(line: string) => void} send
   * @param {() => void} close
   */
  constructor(send, close) {
    this.send = send;
    this.close = close;
  }

  /** @param {string} url */
  static inWorker(url) {
    const worker = new Worker(url);
    const uci = new Uci(
      (line) => worker.postMessage(line),
      () => worker.terminate(),
    );
    worker.onmessage = (event) => uci.hear(event.data);
    worker.onerror = (event) => uci.hear(new Error(`${url} failed: ${event.message}`));
    return uci;
  }

  /** @param {string | Error} line */
  hear(line) {
    this.#listener?.(line);
  }

  /**
   * Sends a command, and collects the answer up to the first line that matches.
   * @param {string} command
   * @param {RegExp} last
   * @returns {Promise<string[]>}
   */
  ask(command, last) {
    return new Promise((resolve, reject) => {
      /** @type {string[]} */
      const lines = [];
      const timer = setTimeout(() => reject(new Error(`no answer to ${command}`)), PATIENCE);
      this.#listener = (line) => {
        if (typeof line === "string" && lines.push(line) && !last.test(line)) return;
        clearTimeout(timer);
        this.#listener = undefined;
        if (typeof line === "string") resolve(lines);
        else reject(line);
      };
      this.send(command);
    });
  }

  /** @param {Record<string, string | number | boolean>} options */
  async start(options = {}) {
    await this.ask("uci", /^uciok/);
    for (const [name, value] of Object.entries(options)) this.send(`setoption name ${name} value ${value}`);
    await this.ask("isready", /^readyok/);
    return this;
  }

  async newGame() {
    this.send("ucinewgame");
    await this.ask("isready", /^readyok/);
  }

  /**
   * @param {string} position What follows `position`.
   * @param {string} limits What follows `go`.
   */
  async search(position, limits) {
    this.send(`position ${position}`);
    const lines = await this.ask(`go ${limits}`, /^bestmove/);
    const info = lines.findLast((line) => line.includes(" score ")) ?? "";
    const [, unit, amount] = / score (cp|mate) (-?\d+)/.exec(info) ?? [];
    return {
      move: lines[lines.length - 1].split(" ")[1],
      score: unit === "mate" ? (Number(amount) > 0 ? MATE : -MATE) : Number(amount),
      speed: Number(/ nps (\d+)/.exec(info)?.[1]),
    };
  }
}

/** @typedef {Pick<Uci, "newGame" | "search" | "close">} Player */
