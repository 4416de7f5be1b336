// Controls and messages are known by their catalogue keys, so the user reads every language.
import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const FOLDER = fileURLToPath(new URL("../../assets/text", import.meta.url));

const CATALOGUES = readdirSync(FOLDER).map((language) => {
  const files = readdirSync(join(FOLDER, language)).map((name) => readFileSync(join(FOLDER, language, name), "utf8"));
  const entries = files.join("\n").matchAll(/^([\w.-]+) = (.*)$/gm);
  return new Map(Array.from(entries, ([, key, text]) => [key, text]));
});

/** @type {Map<string, RegExp>} */
const patterns = new Map();

/**
 * Matches the whole of any of these sentences, with anything for their placeholders.
 * @param {string[]} keys
 */
export function saying(...keys) {
  const pattern = patterns.get(keys.join()) ?? new RegExp(`^(?:${keys.flatMap(sourcesOf).join("|")})$`, "s");
  patterns.set(keys.join(), pattern);
  return pattern;
}

/** @param {string} key */
function sourcesOf(key) {
  const texts = CATALOGUES.flatMap((catalogue) => [key, `${key}.one`].flatMap((key) => catalogue.get(key) ?? []));
  if (texts.length === 0) throw new Error(`The soak looks for ${key}, which is in no catalogue.`);
  return texts.map((text) => text.replace(/[.*+?^$()|[\]\\]/g, "\\$&").replace(/\{\w+\}/g, ".+"));
}

/** Each man's name, with his letter in FEN. */
export const MEN = new Map(
  CATALOGUES.flatMap((catalogue) =>
    Object.entries({ pawn: "p", knight: "n", bishop: "b", rook: "r", queen: "q", king: "k" }).flatMap(([piece, letter]) =>
      Object.entries({ white: letter.toUpperCase(), black: letter }).map(([side, letter]) => {
        const name = catalogue.get(`chess.${side}-piece`)?.replace("{piece}", catalogue.get(`chess.${piece}`) ?? "");
        return /** @type {const} */ ([name, letter]);
      }),
    ),
  ),
);
