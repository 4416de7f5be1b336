// Sets the levels the positions that rated players faced, and compares the moves.

import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { mean, percent } from "./score.js";
import { RUKH, STOCKFISH, arbiter, publicData, startProgram } from "./setup.js";

const BANDS = [800, 1000, 1200, 1400, 1600, 1800, 2000];
const BAND_WIDTH = 200;
const POSITIONS_A_BAND = 1000;
/** Before this ply, people play from memory. */
const FIRST_PLY = 12;
const PLIES_APART = 15;
const JUDGE_DEPTH = 6;
/** In points of winning chances, of a hundred. */
const BLUNDER = 15;
const SKILL_LEVELS = [0, 2, 4];
/** Delete this to have the positions judged again. */
const CACHE = "target/matches/people.json";

/**
 * @typedef {object} Choice A position that a person faced.
 * @property {number} band
 * @property {string} position What follows `position`, with the move that led to it.
 * @property {string} played
 * @property {Record<string, number>} chances After each legal move.
 */

/** @returns {Promise<Choice[]>} */
async function judgeChoices() {
  const Chess = await arbiter();
  const judge = await startProgram(RUKH, { MultiPV: 256 });
  /** @type {Choice[]} */
  const choices = [];
  const games = publicData("pgn/lichess-rated-800-2200.pgn").split(/\n+(?=\[Event )/);
  for (const [number, game] of games.entries()) {
    const rating = mean([...game.matchAll(/Elo "(\d+)"/g)].map((tag) => Number(tag[1])));
    const band = BANDS.findLast((band) => band <= rating) ?? BANDS[0];
    if (choices.filter((choice) => choice.band === band).length >= POSITIONS_A_BAND) continue;
    const board = new Chess();
    board.loadPgn(game);
    const moves = board.history({ verbose: true });
    for (let ply = FIRST_PLY + (number % PLIES_APART); ply < moves.length; ply += PLIES_APART) {
      const position = `fen ${moves[ply - 1].before} moves ${moves[ply - 1].lan}`;
      judge.send(`position ${position}`);
      const lines = (await judge.ask(`go depth ${JUDGE_DEPTH}`, /^bestmove/)).join("\n");
      /** @type {Choice["chances"]} */
      const chances = {};
      for (const [, unit, amount, move] of lines.matchAll(/ score (\w+) (\S+) .* pv (\w+)/g)) {
        const centipawns = unit === "mate" ? Number(amount) * Infinity : Number(amount);
        chances[move] = 100 / (1 + Math.exp(-0.00368208 * centipawns));
      }
      choices.push({ band, position, played: moves[ply].lan, chances });
    }
  }
  judge.close();
  return choices;
}

/** @type {(choice: Choice, move: string) => number} */
const loss = (choice, move) => Math.max(...Object.values(choice.chances)) - choice.chances[move];

/** @type {(losses: number[]) => string} */
const describe = (losses) =>
  `loses ${mean(losses).toFixed(2)} points a move, ` +
  `blunders ${percent(mean(losses.map((loss) => Number(loss >= BLUNDER))))}`;

/**
 * The rating at which people lose as much as an engine does in the same positions: where a line
 * fitted to their excess loss crosses zero.
 * @param {Choice[]} choices
 * @param {number[]} losses The engine's.
 */
function matchingRating(choices, losses) {
  const ratings = choices.map((choice) => choice.band + BAND_WIDTH / 2);
  const excess = choices.map((choice, index) => loss(choice, choice.played) - losses[index]);
  const middle = mean(ratings);
  const spread = ratings.map((rating) => rating - middle);
  const slope = mean(spread.map((by, index) => by * excess[index])) / mean(spread.map((by) => by * by));
  return Math.round(middle - mean(excess) / slope);
}

export async function compareWithPeople() {
  mkdirSync("target/matches", { recursive: true });
  if (!existsSync(CACHE)) writeFileSync(CACHE, JSON.stringify(await judgeChoices()));
  /** @type {Choice[]} */
  const choices = JSON.parse(readFileSync(CACHE, "utf8"));
  for (const band of BANDS) {
    const losses = choices.filter((choice) => choice.band === band).map((choice) => loss(choice, choice.played));
    console.log(`People from ${band}, ${losses.length} moves: ${describe(losses)}`);
  }

  const entrants = [
    ...[1, 2, 3, 4, 5, 6, 7, 8, 9].map((level) => ({ program: RUKH, option: "Level", level })),
    ...SKILL_LEVELS.map((level) => ({ program: STOCKFISH, option: "Skill Level", level })),
  ];
  for (const { program, option, level } of entrants) {
    const engine = await startProgram(program, { [option]: level });
    /** @type {string[]} */
    const moves = [];
    // Stockfish draws its weakened move at this depth. Rukh's levels have their own limits.
    for (const { position } of choices) moves.push((await engine.search(position, `depth ${level + 1}`)).move);
    engine.close();
    const losses = choices.map((choice, index) => loss(choice, moves[index]));
    const agreement = mean(choices.map((choice, index) => Number(choice.played === moves[index])));
    console.log(
      `${option} ${level}: ${describe(losses)}, as at ${matchingRating(choices, losses)}; ` +
        `plays the person's move ${percent(agreement)}`,
    );
  }
  return true;
}
