// Win at Chess, one second a position, for Rukh and Stockfish 10 by turns in the same page.

import { WORKERS, arbiter, openPage, publicData } from "./setup.js";

const ENGINES = /** @type {const} */ (["rukh", "stockfish-10"]);
const MOST_BEHIND = 5;

/** @returns Whether the target was met. */
export async function solveTactics() {
  const Chess = await arbiter();
  const suite = publicData("suites/wac.epd").split("\n");
  const { page, close } = await openPage();
  const solved = ENGINES.map(() => 0);
  for (const [number, record] of suite.entries()) {
    const fen = `${record.split(" ").slice(0, 4).join(" ")} 0 1`;
    const answers = / bm ([^;]+)/.exec(record)?.[1].trim().split(/\s+/) ?? [];
    const best = answers.map((san) => new Chess(fen).move(san).lan);
    for (const [index, name] of ENGINES.entries()) {
      const move = await page.evaluate(solveInPage, { url: WORKERS[name], fen });
      if (best.includes(move)) solved[index]++;
      else console.log(`Position ${number + 1}: ${name} played ${move}`);
    }
  }
  await close();
  for (const [index, name] of ENGINES.entries()) console.log(`${name} solved ${solved[index]} of ${suite.length}`);
  return solved[0] >= solved[1] - MOST_BEHIND;
}

/** @param {{ url: string, fen: string }} task */
async function solveInPage({ url, fen }) {
  const page = /** @type {any} */ (globalThis);
  const engine = (page[url] ??= await page.Uci.inWorker(url).start({ Hash: 16 }));
  await engine.newGame();
  return (await engine.search(`fen ${fen}`, "movetime 1000")).move;
}
