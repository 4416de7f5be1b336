import { readFile } from "node:fs/promises";

/** One game as PGN. */
export function pgn(tags, moves) {
  const head = Object.entries(tags).map(([name, value]) => `[${name} "${value}"]\n`);
  return `${head.join("")}\n${moves} ${tags.Result ?? "*"}\n\n`;
}

export const CLUB = [
  pgn({ White: "Alder, Ina", Black: "Lê, Quang", Date: "2023.11.02", Result: "1-0" }, "1. e4 c5 2. Nf3 d6"),
  pgn({ White: "Birch, Tom", Black: "Alder, Ina", Date: "2024.03.09", Result: "1/2-1/2" }, "1. e4 e5 2. Nf3 Nc6 3. Bb5"),
  pgn({ White: "Cedar, Uma", Black: "Birch, Tom", Date: "2024.07.??", Result: "0-1" }, "1. Nf3 c5 2. e4 Nc6"),
].join("");

export function rows(app) {
  return app.page.locator(".game-list li");
}

/** Picks a file in the import dialog of the games screen. */
export async function importFile(app, content, name = "games.pgn") {
  await app.press("Import");
  await app.dialog.getByLabel("Choose files").setInputFiles({ name, mimeType: "", buffer: Buffer.from(content) });
}

/** The text of the file that pressing a button downloads. */
export async function download(app, button) {
  const [file] = await Promise.all([app.page.waitForEvent("download"), app.press(button)]);
  return readFile(await file.path(), "utf8");
}

/** Writes records straight into the database, and gives all that it then holds. */
export function records(app, toPut = []) {
  return app.page.evaluate(async (toPut) => {
    const done = (request) =>
      new Promise((resolve, reject) => {
        request.onsuccess = () => resolve(request.result);
        request.onerror = () => reject(request.error);
      });
    const database = await done(indexedDB.open(`rukh:${location.pathname}`));
    const games = database.transaction("games", "readwrite").objectStore("games");
    for (const record of toPut) games.put(record);
    const all = await done(games.getAll());
    await new Promise((resolve) => (games.transaction.oncomplete = resolve));
    database.close();
    return all;
  }, toPut);
}
