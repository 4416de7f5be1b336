// `rukh review` against the Stockfish scores that reference.js has cached. The formulas are written
// out again here, so that a fault in the coach's own cannot hide on both sides.
//
// Each reviewed game is kept in OUTPUT_FOLDER and not reviewed again, so give each build its own.
//
//     node bench/coach/review.js CACHE_FOLDER OUTPUT_FOLDER [RUKH] [GAMES]

import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, readFileSync, readdirSync, writeFileSync } from "node:fs";

const [folder, output, program = "target/release/rukh", most = "100"] = process.argv.slice(2);
const [INACCURACY, MISTAKE, BLUNDER] = [1, 2, 3];

/** @type {(value: number, least: number, most: number) => number} */
const clamp = (value, least, most) => Math.min(most, Math.max(least, value));
/** @param {number[]} values */
const sum = (values) => values.reduce((total, value) => total + value, 0);
/** @param {number[]} values */
const mean = (values) => sum(values) / values.length;
/** @param {number} centipawns */
const chance = (centipawns) => 100 / (1 + Math.exp(-0.00368208 * clamp(centipawns, -1000, 1000)));

/**
 * The mover's centipawns before and after each move. A mate is infinite.
 * @param {string[]} scores
 */
function movesOf(scores) {
  const white = scores.map((score) => (score[0] === "#" ? Number(score.slice(1)) * Infinity : +score));
  return white.slice(1).map((after, ply) => [white[ply], after].map((cp) => (ply % 2 ? -cp : cp)));
}

/** @param {number[]} move */
function severity([before, after]) {
  /** @param {number} margin */
  const byMargin = (margin) => (margin > 999 ? INACCURACY : margin > 700 ? MISTAKE : BLUNDER);
  if (isFinite(before) && after === -Infinity) return byMargin(-before);
  if (before === Infinity && isFinite(after)) return byMargin(after);
  return clamp(Math.floor((chance(before) - chance(after)) / 5), 0, BLUNDER);
}

/**
 * @param {number[][]} moves
 * @param {number} side 0 for White
 */
function accuracy(moves, side) {
  const chances = [moves[0][0], ...moves.map(([, cp], ply) => (ply % 2 ? -cp : cp))].map(chance);
  const width = clamp(Math.floor(moves.length / 10), 2, 8);
  const all = moves.map(([before, after], ply) => {
    const fall = Math.max(0, chance(before) - chance(after));
    const window = chances.slice(Math.max(0, ply + 2 - width)).slice(0, width);
    const spread = Math.sqrt(mean(window.map((value) => (value - mean(window)) ** 2)));
    return [clamp(103.1668 * Math.exp(-0.043544 * fall) - 2.1669, 0, 100), clamp(spread, 0.5, 12)];
  });
  const own = all.filter((_, ply) => ply % 2 === side);
  const weighted = sum(own.map(([value, weight]) => value * weight)) / sum(own.map(([, weight]) => weight));
  return (weighted + 1 / mean(own.map(([value]) => 1 / Math.max(1, value)))) / 2;
}

/**
 * The severity that a reviewed game gives to each move of its main line.
 * @param {string} pgn
 */
function verdicts(pgn) {
  let text = pgn.replace(/\{[^}]*\}|^\[.*\]$/gm, "");
  while (text.includes("(")) text = text.replace(/\([^()]*\)/g, "");
  const moves = text.matchAll(/[a-hKQRBNO]\S+(?:\s+\$(\d))?/g);
  return [...moves].map(([, glyph]) => ["6", "2", "4"].indexOf(glyph) + 1);
}

const names = readdirSync(folder).filter((name) => name.endsWith(".json")).sort();
mkdirSync(output, { recursive: true });

const pairs = [];
const gaps = [];
for (const name of names.slice(0, Number(most))) {
  const { pgn: input, scores } = JSON.parse(readFileSync(`${folder}/${name}`, "utf8"));
  const file = `${output}/${name.replace("json", "pgn")}`;
  if (!existsSync(file)) writeFileSync(file, execFileSync(program, ["review", "-"], { input }));
  const pgn = readFileSync(file, "utf8");
  const moves = movesOf(scores);
  const ours = verdicts(pgn);
  if (ours.length !== moves.length) throw new Error(`${file} has other moves`);
  pairs.push(...moves.map((move, ply) => ({ theirs: severity(move), ours: ours[ply] })));
  for (const [side, colour] of ["White", "Black"].entries()) {
    gaps.push(Number(new RegExp(`${colour}Accuracy "(.*)"`).exec(pgn)?.[1]) - accuracy(moves, side));
  }
}

console.log(`${gaps.length / 2} games, ${pairs.length} moves`);
for (const [judge, other] of /** @type {const} */ ([["theirs", "ours"], ["ours", "theirs"]])) {
  const blunders = pairs.filter((pair) => pair[judge] === BLUNDER);
  const agreed = blunders.filter((pair) => pair[other] >= MISTAKE).length;
  const share = ((100 * agreed) / blunders.length).toFixed(1);
  console.log(`${agreed} of ${blunders.length} blunders of ${judge} are a mistake or worse in ${other}: ${share}%`);
}
console.log(`accuracy differs by ${mean(gaps.map(Math.abs)).toFixed(2)}; ours less theirs is ${mean(gaps).toFixed(2)}`);
