// What the user types, pastes and opens: good, odd and wrong.
import { readFileSync } from "node:fs";

export const FENS = [
  "r3k2r/pppq1ppp/2npbn2/2b1p3/2B1P3/2NPBN2/PPPQ1PPP/R3K2R w KQkq - 0 9",
  "8/P4k2/8/8/8/8/5K1p/8 w - - 0 60",
  "4k3/8/8/3pP3/8/8/8/4K2R w K d6 0 30",
  "7k/8/5KQ1/8/8/8/8/8 w - - 98 120",
  "6k1/5ppp/8/8/8/8/r4PPP/1R4K1 b - - 0 25",
];

/** Short, so that a review of it is. */
export const BLUNDER = '[FEN "3r2k1/5ppp/8/8/8/8/5PPP/4R1K1 b - - 0 1"]\n\n1... Rd2 2. Kf1 *';

export const GAMES = [
  '[White "Lê, Quang"]\n[Black "Birch, Tom"]\n[Result "1-0"]\n\n1. e4 e5 2. Qh5 {Early. [%cal Gh5f7]} Nc6 3. Bc4 Nf6 $4 (3... g6) 4. Qxf7# 1-0',
  '[Event "Club"]\n[Date "2024.03.09"]\n\n1. d4 d5 (1... Nf6 2. c4 (2. Nf3) e6) 2. c4 e6 3. Nc3 Nf6 4. Bg5 Be7 5. e3 O-O 1/2-1/2',
  "1. f3 e5 2. g4 Qh4# 0-1",
  BLUNDER,
];

export const TEXTS = [
  ...["", " ", "0", "1", "5", "0:02", "959", "-3", "1e99", "2024", "Birch", "sicil", "Nguyễn Thị Ánh", '}{ ]" \\ ;', "♞😀\u202e"],
  ...["x".repeat(500), "1. e4 e5 2. Ke3", "8/8/8/8/8/8/8/8 w - - 0 1", ...FENS, ...GAMES],
];

export const COMMANDS = [
  ...["prev", "next", "start", "end", "hint", "best", "eval", "takeback", "draw", "resign", "new", "pause", "resume", "flip", "help"],
  ...["l", "c", "p N", "p a", "s e", "s 1", "b", "b e4", "oo", "--", "e4", "Nf3", "e8=K", "/", "é"],
];

export const KEYS = [
  ...["ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown", "Home", "End", "Tab", "Shift+Tab", "Escape"],
  ...["f", "l", "x", "n", "Control+z", "Control+y"],
];

export const FILES = {
  "games.pgn": GAMES.join("\n\n"),
  "broken.pgn": `${GAMES[0]}\n\n1. e4 {never closed`,
  "puzzles.csv": "PuzzleId,FEN,Moves,Rating\nsoak1,r3k3/7p/8/3N4/8/8/P7/4K3 b - - 0 1,h7h6 d5c7 e8d7 c7a8,1500",
  "backup.jsonl": readFileSync(new URL("../samples/backup-1.jsonl", import.meta.url), "utf8"),
  "empty.pgn": "",
};
