import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const GAMES = 30_000;

const PUBLIC = fileURLToPath(new URL("../../../shared/public/pgn/", import.meta.url));
/** Bare scores, games with clocks and evaluations, and games with variations and notes. */
const SOURCES = ["lichess-rated-800-2200.pgn", "lichess-db-2025.pgn", "chessbase-world-matches.pgn"];

/**
 * Writes a file of 30,000 games, which lasts until the process ends. It repeats the public games,
 * each copy with a tag of its own so that none is a duplicate.
 * @returns {string} The file's path. Without the public games, the process ends here.
 */
export function writeCorpus() {
  if (!existsSync(PUBLIC)) {
    console.error("skipped: pgn (no ../shared/public)");
    process.exit(0);
  }
  const games = SOURCES.flatMap((name) =>
    readFileSync(join(PUBLIC, name), "utf8")
      .trim()
      .split(/(?<=\n\r?\n)(?=\[\w+ ")/),
  );
  const copies = Array.from({ length: GAMES }, (_, n) => games[n % games.length].trim().replace("\n", `\n[Copy "${n}"]\n`));
  const folder = mkdtempSync(join(tmpdir(), "rukh-"));
  process.on("exit", () => rmSync(folder, { recursive: true }));
  const path = join(folder, "games.pgn");
  writeFileSync(path, `${copies.join("\n\n")}\n`);
  return path;
}
