// Stockfish's scores for the games on which the review is measured. Finished games are cached,
// so a run that is stopped carries on where it was.
//
//     node bench/coach/reference.js CACHE_FOLDER [STOCKFISH]

import { execFileSync, spawn } from "node:child_process";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { createInterface } from "node:readline";

const SOURCE = "../shared/public/pgn/lichess-rated-800-2200.pgn";
const GAMES = 100;
/** The coach was developed on games at other offsets. */
const OFFSET = 11;
const DEPTH = 16;

const [folder, program = "/usr/games/stockfish"] = process.argv.slice(2);
mkdirSync(folder, { recursive: true });

const engine = spawn(program, { stdio: ["pipe", "pipe", "inherit"] });
const replies = createInterface({ input: engine.stdout })[Symbol.asyncIterator]();

/**
 * The score after these moves, from White's side: `35` in centipawns, or `#-2`.
 * @param {string[]} moves
 */
async function score(moves) {
  engine.stdin.write(`position startpos moves ${moves.join(" ")}\ngo depth ${DEPTH}\n`);
  const sign = moves.length % 2 ? -1 : 1;
  let last = "";
  for (;;) {
    const { value, done } = await replies.next();
    if (done) throw new Error(`${program} ended`);
    if (value.startsWith("bestmove")) return last;
    const [, kind, size] = / score (cp|mate) (-?\d+)/.exec(value) ?? [];
    // "mate 0" is a side that is mated.
    if (kind === "mate") last = `#${sign * (Number(size) || -1)}`;
    if (kind === "cp") last = `${sign * Number(size)}`;
  }
}

const games = readFileSync(SOURCE, "utf8").split(/(?=^\[Event )/m);
for (let turn = 0; turn < GAMES; turn++) {
  // The file is in order of rating; a stride keeps any first part of the run spread over it.
  const index = OFFSET + Math.floor((((turn * 37) % GAMES) * games.length) / GAMES);
  const file = `${folder}/${String(turn).padStart(3, "0")}.json`;
  if (existsSync(file)) continue;
  const pgn = games[index];
  const flags = ["-s", "-Wuci", "--notags", "--noresults"];
  const uci = execFileSync("/usr/games/pgn-extract", flags, { input: pgn, encoding: "utf8" });
  const moves = uci.toLowerCase().match(/\b([a-h][1-8]){2}[qrbn]?\b/g) ?? [];
  engine.stdin.write("ucinewgame\n");
  const scores = [];
  for (let ply = 0; ply <= moves.length; ply++) scores.push(await score(moves.slice(0, ply)));
  writeFileSync(file, JSON.stringify({ pgn, scores }));
}
engine.stdin.end("quit\n");
