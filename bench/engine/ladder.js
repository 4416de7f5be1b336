// Each level against the one below it, and against opponents whose strength is fixed.

import { playGame } from "./game.js";
import { mean, summarise } from "./score.js";
import { RUKH, STOCKFISH, arbiter, openings, startProgram } from "./setup.js";

/** @typedef {{ name: string, limits: string, start: () => Promise<import("./uci.js").Player> }} Entrant */

/** @type {(number: number) => Entrant} */
const level = (number) => ({
  name: `level ${number}`,
  // The gentler levels answer as soon as their nodes are spent.
  limits: number === 10 ? "movetime 100" : "movetime 10000",
  start: () => startProgram(RUKH, { Level: number }),
});

/** @type {(rating: number) => Entrant} */
const stockfish = (rating) => ({
  name: `Stockfish at UCI_Elo ${rating}`,
  // Its weakened move is chosen at a depth well below this, whatever the time.
  limits: "depth 6",
  start: () => startProgram(STOCKFISH, { UCI_LimitStrength: true, UCI_Elo: rating }),
});

/** @type {(Chess: any) => Entrant} */
const random = (Chess) => ({
  name: "random moves",
  limits: "",
  async start() {
    /** @type {any} */
    let board;
    return {
      newGame: async () => (board = undefined),
      close() {},
      async search(position) {
        const [fen, moves] = position.replace("fen ", "").split(" moves ");
        board ??= new Chess(fen);
        if (moves) board.move(moves.split(" ").at(-1));
        const legal = board.moves();
        return { move: board.move(legal[Math.floor(Math.random() * legal.length)]).lan, score: NaN, speed: NaN };
      },
    };
  },
});

/**
 * @param {number} games In each pairing.
 * @returns Whether every score lies within its target.
 */
export async function climbLadder(games) {
  const Chess = await arbiter();
  const book = openings();
  /** @type {[Entrant, Entrant, number, number][]} Both sides, and the least and most that the first may score. */
  const pairings = [
    [level(1), random(Chess), 0.8, 1],
    [level(1), stockfish(1350), 0, 0.05],
  ];
  for (let number = 2; number <= 10; number++) {
    pairings.push([level(number), level(number - 1), 0.65, number === 10 ? 1 : 0.95]);
  }

  let areMet = true;
  for (const [first, second, least, most] of pairings) {
    const players = await Promise.all([first.start(), second.start()]);
    const scores = [];
    // Full strength is slow, and wins so surely that a tenth of the games shows it.
    const count = first.name === "level 10" ? 2 * Math.ceil(games / 20) : games;
    for (let number = 0; number < count; number++) {
      /** @type {<T>(pair: T[]) => T[]} */
      const seated = (pair) => (number % 2 ? pair.toReversed() : pair);
      // A weak side may yet throw away any lead, so every game is played out.
      const terms = { fen: book[number >> 1], limits: seated([first.limits, second.limits]), adjudicate: false };
      const { score } = await playGame(Chess, seated(players), terms);
      scores.push(number % 2 ? 1 - score : score);
    }
    for (const player of players) player.close();
    const isMet = least <= mean(scores) && mean(scores) <= most;
    console.log(`${first.name} against ${second.name}: ${summarise(scores)}${isMet ? "" : "  <- off target"}`);
    areMet &&= isMet;
  }
  return areMet;
}
