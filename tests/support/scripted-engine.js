import { expect } from "@playwright/test";

/** Puts an engine in the page that moves only when the test says so, to hold races still. */
export async function scriptEngine(page) {
  await page.addInitScript(() => {
    window.searches = [];
    window.Worker = class extends EventTarget {
      postMessage(line) {
        if (line === "isready") queueMicrotask(() => this.say("readyok"));
        if (line.startsWith("position")) this.position = line;
        if (line.startsWith("go")) window.searches.push({ worker: this, position: this.position });
      }
      say(data) {
        this.dispatchEvent(new MessageEvent("message", { data }));
      }
      terminate() {}
    };
  });
  const waiting = () => expect.poll(() => page.evaluate(() => window.searches.length)).toBeGreaterThan(0);
  return {
    waiting,
    /** Ends the oldest open search, and gives its `position` command. */
    async reply(move, score = "cp 0") {
      await waiting();
      return page.evaluate(
        ([move, score]) => {
          const { worker, position } = window.searches.shift();
          worker.say(`info depth 9 multipv 1 score ${score} pv ${move}`);
          worker.say(`bestmove ${move}`);
          return position;
        },
        [move, score],
      );
    },
  };
}
