// Precision and recall of `rukh motifs` against Lichess's themes. The detectors were tuned on the
// file's odd rows, so the even rows are also scored alone.
//
//     node bench/coach/motifs.js [RUKH]

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";

const SOURCE = "../shared/public/puzzles/lichess-puzzles.csv";
const THEMES = `fork pin skewer discoveredAttack doubleCheck hangingPiece backRankMate sacrifice
  deflection intermezzo capturingDefender trappedPiece promotion mate`.split(/\s+/);

/** @param {string} text */
const table = (text) => text.trim().split("\n").map((row) => row.split(","));

const program = process.argv[2] ?? "target/release/rukh";
const ours = table(execFileSync(program, ["motifs", SOURCE], { encoding: "utf8" }));
const puzzles = table(readFileSync(SOURCE, "utf8"))
  .slice(1)
  .map((cells, row) => ({ theirs: cells[7].split(" "), ours: ours[row][1].split(" ") }));
const heldOut = puzzles.filter((_, row) => row % 2);

/**
 * @param {typeof puzzles} sample
 * @param {string} theme
 */
function score(sample, theme) {
  const tagged = sample.filter((puzzle) => puzzle.theirs.includes(theme));
  const found = sample.filter((puzzle) => puzzle.ours.includes(theme)).length;
  const both = tagged.filter((puzzle) => puzzle.ours.includes(theme)).length;
  const shares = [both / found, both / tagged.length, (2 * both) / (found + tagged.length)];
  return [tagged.length, ...shares.map((share) => share.toFixed(3))];
}

console.log("| Theme | Puzzles | Precision | Recall | F1 | F1, held out |\n|---|--:|--:|--:|--:|--:|");
for (const theme of THEMES) {
  console.log(`| ${[theme, ...score(puzzles, theme), score(heldOut, theme)[3]].join(" | ")} |`);
}
