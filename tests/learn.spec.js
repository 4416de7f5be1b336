import { test, expect } from "./support/fixtures.js";

const reply = (page) => page.locator(".reply");

test("a newcomer begins at the first lesson, and progress is remembered", async ({ app, page }) => {
  await app.open("#/learn");
  await expect(page.getByRole("link", { name: "The knight's tour" })).toBeVisible();
  await page.getByRole("link", { name: "Begin: The board and the pieces" }).click();
  await expect(app.log).toContainText("Chess is a game for two");
  await app.click("a1");
  await expect(reply(page)).toContainText("Not a1");
  await app.click("h1");
  await expect(app.log).toContainText("That square is called h1");
  await app.press("Next");
  await expect(app.status).toHaveText("2 squares to find.");
  await app.type("a1", "h1", "p R");
  await expect(app.log).toContainText("white rook: a1, h1");
  await app.expectAccessible();

  await page.getByRole("link", { name: "All lessons" }).click();
  await page.reload();
  await expect(page.locator(".chapter li").first()).toContainText("2 of 5 steps");
  await app.expectAccessible();
  await page.getByRole("link", { name: "Continue: The board and the pieces" }).click();
  await expect(page).toHaveURL(/#\/learn\/board\/3$/);
});

test("stars are collected by dragging, clicking and typing", async ({ app, page }) => {
  await app.open("#/learn/rook/1");
  await app.type("d3");
  await expect(reply(page)).toContainText("cannot go from c2 to d3");
  await app.drag("c2", "c7");
  await app.click("c7", "g7");
  await app.type("Rg4");
  await expect(app.status).toHaveText("Done in 3 moves, the fewest possible!");
});

test("a wrong move is explained and taken back, and the right one is answered", async ({ app, page }) => {
  await app.open("#/learn/in-between-move/2");
  await app.type("Bxa8");
  await expect(reply(page)).toContainText("White takes your other rook");
  await app.type("Rxc1");
  await expect(app.log).toContainText("Black: rook takes c1, check.");
  await app.holds("h2, white king");
  await app.type("hint", "hint");
  await expect(reply(page)).toHaveText("The move is bishop takes a8.");
  await app.type("Bxa8");
  await expect(app.status).toHaveText("Well done!");
});

test("a pawn can become a knight although the settings say always a queen", async ({ app }) => {
  await app.open("#/learn/promotion/2", { auto_queen: true });
  await app.holds("f7, white pawn");
  await app.click("f7", "f8");
  await app.page.getByRole("button", { name: /knight/ }).click();
  await expect(app.status).toHaveText("Well done!");
});

test("a demonstration is followed with one button", async ({ app, page }) => {
  await app.open("#/learn/fork/1");
  for (let move = 0; move < 3; move++) await app.press("Go on");
  await app.holds("a8, white knight");
  await app.press("Next");
  await expect(page).toHaveURL(/fork\/2$/);
});

test("an endgame is played against the engine, which judges the goal", async ({ app, page }) => {
  await app.open("#/learn/pawn-square/3");
  for (const move of ["a4", "a5", "a6", "a7", "a8=Q"]) {
    await expect(page.locator(".liftable").first()).toBeVisible();
    await app.type(move);
  }
  await expect(app.status).toHaveText("Well done!");
});

test("a famous game is stepped through, and then guessed", async ({ app, page }) => {
  await app.open("#/learn/opera/1");
  await app.press("Next move");
  await page.keyboard.press("End");
  await app.holds("d8, white rook");
  await app.type("prev", "prev", "prev");
  await app.press("Guess White");
  await app.type("Qb8");
  await app.holds("b8, black knight");
  await app.type("Rd8");
  await expect(app.status).toHaveText("You found 2 of 2 moves at the first try.");
});

test("an opening is found, drilled and played on", async ({ app, page }) => {
  await app.open("#/learn/named-openings");
  await page.getByLabel("Search by name, code or moves").fill("italian game");
  await page.getByRole("link", { name: /^Italian Game/ }).first().click();
  await app.press("Guess Black");
  await app.holds("e4, white pawn");
  await app.type("e5");
  await app.holds("f3, white knight");
  await page.getByRole("link", { name: "Play on against the computer" }).click();
  await app.press("Start game");
  await app.holds("c4, white bishop");
});

test("the puzzles of mathematics give hints and answers", async ({ app, page }) => {
  await app.open("#/learn/knights-tour/2");
  await app.type("d4", "hint");
  await expect(reply(page)).toContainText(/Try [b-f][2-6]/);
  await app.open("#/learn/eight-queens/1");
  await expect(app.status).toHaveText("Queens on the board: 0 of 8.");
  await app.type("a1", "h8");
  await expect(reply(page)).toContainText("a1, h8 are under attack");
  await app.press("Solve");
  await app.press("Next");
  await expect(app.status).toHaveText("Solution 1 of 92");
  await app.open("#/learn/size/1");
  for (const total of ["20", "400", "8,902"]) {
    await app.press("Count deeper");
    await expect(reply(page)).toContainText(`: ${total}`);
  }
});

test("a position is hidden after five seconds, and rebuilt from the tray", async ({ app, page }) => {
  await page.clock.install();
  await app.open("#/learn/memory/1");
  await expect(app.button("Start")).toBeVisible();
  await page.clock.pauseAt(Date.now() + 600_000);
  await app.press("Start");
  const label = await page.getByRole("gridcell", { name: /black king/ }).getAttribute("aria-label");
  await page.clock.runFor(5_000);
  await expect(page.locator(".square.occupied")).toHaveCount(0);
  await page.getByRole("radio", { name: "black king" }).check();
  await app.click(label.slice(0, 2));
  await app.press("Done");
  await expect(app.status).toHaveText("You placed 1 of 22 pieces correctly.");
});
