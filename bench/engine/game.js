// Plays one game, with chess.js as an arbiter that shares no code with either engine.

/**
 * @typedef {object} Terms
 * @property {string} fen
 * @property {string[]} [limits] What follows `go`, for White and for Black.
 * @property {{ time: number, increment: number }} [clock] In milliseconds, in place of limits.
 * @property {boolean} adjudicate Whether agreeing scores may end the game.
 *
 * @typedef {object} Game
 * @property {number} score White's: 1, 0.5 or 0.
 * @property {string} ending
 * @property {string[]} moves
 * @property {number[]} [leastTime] The lowest that each clock stood.
 */

/** The endings that are an engine's fault. */
export const FAULTS = ["illegal move", "crash", "time"];

/** Both engines must see this lead, in centipawns, for this many plies in a row. */
const WIN = { lead: 500, plies: 6 };
const DRAW = { lead: 12, plies: 12, after: 60 };

/**
 * @param {any} Chess The class from chess.js.
 * @param {import("./uci.js").Player[]} players White and Black.
 * @param {Terms} terms
 * @returns {Promise<Game>}
 */
export async function playGame(Chess, players, { fen, limits, clock, adjudicate }) {
  const board = new Chess(fen);
  /** @type {string[]} */
  const moves = [];
  /** @type {number[]} */
  const scores = [];
  const times = clock && [clock.time, clock.time];
  const leastTime = times && [...times];
  /** @type {(score: number, ending: string) => Game} */
  const end = (score, ending) => ({ score, ending, moves, leastTime });

  for (const player of players) await player.newGame();
  for (;;) {
    const side = board.turn() === "w" ? 0 : 1;
    const lose = (/** @type {string} */ ending) => end(side, ending);
    if (board.isCheckmate()) return lose("checkmate");
    if (board.isDraw()) return end(0.5, "draw by the laws");
    const verdict = adjudicate ? adjudication(scores) : undefined;
    if (verdict !== undefined) return end(verdict, "adjudication");

    const [white, black] = times?.map(Math.floor) ?? [];
    const limit = limits?.[side] ?? `wtime ${white} btime ${black} winc ${clock?.increment} binc ${clock?.increment}`;
    const started = performance.now();
    const answer = await players[side].search(`fen ${fen} moves ${moves.join(" ")}`, limit).catch(() => undefined);
    if (!answer) return lose("crash");
    if (times && leastTime) {
      times[side] -= performance.now() - started;
      leastTime[side] = Math.min(leastTime[side], Math.floor(times[side]));
      if (times[side] < 0) return lose("time");
      times[side] += clock.increment;
    }
    moves.push(answer.move);
    scores.push(side === 0 ? answer.score : -answer.score);
    try {
      board.move({ from: answer.move.slice(0, 2), to: answer.move.slice(2, 4), promotion: answer.move[4] });
    } catch {
      return lose("illegal move");
    }
  }
}

/** @param {number[]} scores For White, after each ply. */
function adjudication(scores) {
  /** @type {(plies: number, holds: (score: number) => boolean) => boolean} */
  const agree = (plies, holds) => scores.length >= plies && scores.slice(-plies).every(holds);
  if (agree(WIN.plies, (score) => score >= WIN.lead)) return 1;
  if (agree(WIN.plies, (score) => score <= -WIN.lead)) return 0;
  if (scores.length >= DRAW.after && agree(DRAW.plies, (score) => Math.abs(score) <= DRAW.lead)) return 0.5;
  return undefined;
}
