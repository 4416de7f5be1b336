// The basic mates at 100 ms a move, from scattered positions, with Stockfish 10 as the bare king.

import { playInPage } from "./browser-match.js";
import { WORKERS, arbiter, openPage } from "./setup.js";

const ENDINGS = ["Q", "R", "BB", "BN"];
const STARTS = 10;

/** @returns Whether every one was won. chess.js ends a game at the fifty-move rule. */
export async function mateBareKings() {
  const Chess = await arbiter();
  const { page, close } = await openPage();
  let areWon = true;
  for (const pieces of ENDINGS) {
    const lengths = [];
    for (const fen of starts(Chess, pieces)) {
      const terms = { fen, limits: ["movetime 100", "movetime 100"], adjudicate: false };
      const game = await page.evaluate(playInPage, { urls: [WORKERS.rukh, WORKERS["stockfish-10"]], side: 0, terms });
      if (game.ending === "checkmate") lengths.push((game.moves.length + 1) / 2);
      else console.log(`${fen}: ${game.ending}`);
    }
    console.log(`K${pieces} against K: ${lengths.length} of ${STARTS} mated, in at most ${Math.max(...lengths)} moves`);
    areWon &&= lengths.length === STARTS;
  }
  await close();
  return areWon;
}

/**
 * The same on every run. The bare king is in the centre, and too far away to take anything.
 * @param {any} Chess
 * @param {string} pieces
 */
function starts(Chess, pieces) {
  let seed = 1;
  /** @type {(choices: string) => string} */
  const pick = (choices) => choices[(seed = (seed * 48271) % 2147483647) % choices.length];
  const fens = [];
  while (fens.length < STARTS) {
    const board = new Chess();
    board.clear();
    board.put({ type: "k", color: "b" }, pick("de") + pick("45"));
    const squares = [..."k", ...pieces].map(() => pick("abcdefgh") + pick("18"));
    squares.forEach((square, index) => board.put({ type: `k${pieces}`[index].toLowerCase(), color: "w" }, square));
    const [king] = board.findPiece({ type: "k", color: "b" });
    const isSound = new Set(squares).size === squares.length && !board.isAttacked(king, "w");
    if (isSound && !board.isInsufficientMaterial()) fens.push(board.fen());
  }
  return fens;
}
