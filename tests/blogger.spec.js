import { test } from "./support/blog.js";
import { App, expect } from "./support/fixtures.js";

/** As ChessBase saves it: Windows-1252, CRLF, its own commands, and a comment before a side line. */
const FILE = Buffer.from(
  [
    '[Event "Café de la Régence"]',
    '[White "Légal"]',
    '[Black "Saint Brie"]',
    '[Result "1-0"]',
    '[PlyCount "13"]',
    "",
    "{[%evp 0,3,19,31,25,25]} 1. e4 e5 2. Nf3 d6 3. Bc4 Bg4 $6 4. Nc3 g6 $2 {[#] A",
    "waste of time.} ({Beter is} 4... Nf6) 5. Nxe5 $1 Bxd1 6. Bxf7+ Ke7 7. Nd5# 1-0",
  ].join("\r\n"),
  "latin1",
);

test("a ChessBase file is edited, and published as a diagram, a puzzle and a game", async ({ blog, page, rukh }) => {
  const app = new App(page, rukh.url);
  const choose = (name) => page.getByRole("radio", { name, exact: true }).check();
  await app.open("#/analyse");
  await app.press("Open");
  await app.dialog.getByLabel("Choose files").setInputFiles({ name: "legal.pgn", mimeType: "text/plain", buffer: FILE });

  await app.moves.filter({ hasText: "Nf6" }).click();
  await choose("Notes");
  await expect(page.getByLabel("Comment before the side line")).toHaveValue("Beter is");
  await page.getByLabel("Comment before the side line").fill("Better is");
  await app.type("prev", "g6");
  await page.getByLabel("Arrows and circles").pressSequentially("c4f7 Rg4 zz");
  await expect(page.locator(".notes .error")).toContainText("“zz” cannot be drawn");

  await app.press("Share");
  await expect(app.dialog).toContainText("on your own computer");
  await choose("Embed");
  let post = "";
  for (const mode of ["Diagram", "Puzzle", "Game"]) {
    await choose(mode);
    post += await app.dialog.getByLabel("Paste this").inputValue();
  }

  await blog.post(post, "");
  const [diagram, puzzle, game] = [0, 1, 2].map(blog.board);
  await diagram.holds("g6, black pawn");
  await expect(diagram.element.locator(".shapes > *")).toHaveCount(2);
  await puzzle.element.scrollIntoViewIfNeeded();
  await expect(puzzle.status).toHaveText("Find the best move for White.");
  await puzzle.type("Nxe5");
  await puzzle.holds("d1, black bishop");
  await game.element.scrollIntoViewIfNeeded();
  await expect(game.element.locator(".bar")).toContainText("Légal – Saint Brie, Café de la Régence");
  await expect(game.element.locator(".comment")).toHaveText(["A waste of time.", "Better is"]);
});
