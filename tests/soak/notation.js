// Enough chess for the oracles, none of it from the code under test.
import { Chess } from "chess.js";
import { MEN } from "./words.js";

/** @typedef {import("./probe.js").Square} Square */

/**
 * The moves of a game that the app has written, in SAN.
 * @param {string} pgn
 */
export function movesOf(pgn) {
  const sans = (/** @type {string} */ text) => Array.from(text.match(/O-O(-O)?|[A-Z]?[a-h1-8x]*[a-h][1-8](=[A-Z])?/g) ?? []);
  const text = pgn.replace(/^\[\w+ ".*"\]$/gm, "").replace(/\{[^}]*\}|;.*/g, "");
  let mainline = text;
  while (/\([^()]*\)/.test(mainline)) mainline = mainline.replace(/\([^()]*\)/g, "");
  return { mainline: sans(mainline), all: sans(text) };
}

/** The square that a written move goes to, in any piece letters; `O` for castling. */
export const destination = (/** @type {string} */ written) => written.match(/[a-h][1-8]/g)?.pop() ?? "O";

/**
 * Whether a line in UCI begins with these written moves.
 * @param {string[]} line
 * @param {string[]} written
 */
export function beginsWith(line, written) {
  return written.map(destination).every((to, ply) => (to === "O" ? /^.([18]).\1$/.test(line[ply]) : line[ply]?.slice(2, 4) === to));
}

/**
 * The first field of the FEN, as the squares' names tell it.
 * @param {Square[]} squares
 */
export function placementOf(squares) {
  const men = new Map(squares.map(({ name, label }) => [name, MEN.get(label.slice("e4, ".length))]));
  const rank = (/** @type {string} */ rank) => Array.from("abcdefgh", (file) => men.get(file + rank) ?? "1").join("");
  return Array.from("87654321", rank).join("/").replace(/1+/g, (gap) => `${gap.length}`);
}

/**
 * The first field of the FEN after some moves, or `undefined` where they castle as in Chess960.
 * @param {{ fen: string, moves: string[], chess960: boolean }} search
 */
export function placementAfter({ fen, moves, chess960 }) {
  const game = new Chess(fen, { skipValidation: true });
  try {
    for (const move of moves) game.move(move);
  } catch (error) {
    if (chess960) return undefined;
    throw error;
  }
  return game.fen().split(" ")[0];
}

/**
 * Likely moves for the men that can be lifted; none on a board that is no game of chess.
 * @param {Square[]} squares
 */
export function likelyMoves(squares) {
  const [placement, liftable] = [placementOf(squares), squares.find((square) => square.isLiftable)];
  const man = MEN.get(liftable?.label.slice("e4, ".length));
  const castling = [/R3K[^/]*$/.test(placement) && "Q", /K2R$/.test(placement) && "K", /^[^/]*k2r\//.test(placement) && "k"];
  try {
    const game = new Chess(`${placement} ${man === man?.toUpperCase() ? "w" : "b"} ${castling.filter(Boolean).join("") || "-"} - 0 1`);
    return game.moves().map((san) => ({ san, squares: () => new Chess(game.fen()).move(san) }));
  } catch {
    return [];
  }
}
