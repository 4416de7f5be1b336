import { expect, test } from "./support/fixtures.js";
import { scriptEngine } from "./support/scripted-engine.js";

const BACK_RANK = '[FEN "3r2k1/5ppp/8/8/8/8/5PPP/4R1K1 b - - 0 1"]\n\n1... Rd2 2. Re8# 1-0';
const SCHOLAR = "1. e4 e5 2. Qh5 Nc6 3. Bc4 Nf6 4. Qxf7# 1-0";

const words = (app) => app.page.locator(".coach-words");

async function review(app, pgn) {
  await app.open(`#/analyse?pgn=${encodeURIComponent(pgn)}`);
  await app.press("Review");
}

const finished = (app) => expect(app.page.getByRole("slider", { name: "Evaluation graph" })).toBeVisible({ timeout: 90_000 });

test("a review explains a blunder, is kept with its game, and can be retried", async ({ app, page }) => {
  test.slow();
  await review(app, SCHOLAR);
  await finished(app);
  await expect(page.getByRole("row", { name: /^Blunders/ })).toHaveText("Blunders01");
  await expect(page.getByRole("button", { name: /Left the named openings/ })).toBeVisible();
  await page.getByRole("button", { name: "3...Nf6?? Blunder" }).click();
  await expect(words(app)).toContainText("This allows 4.Qxf7#. That is checkmate. Better was");
  await app.holds("f6, black knight");
  await app.expectAccessible();

  await page.getByRole("slider").fill("1");
  await app.holds("e4, white pawn", "e5, empty");

  await app.press("Flip board");
  await app.press("Retry my mistakes");
  await app.type("a6");
  await expect(words(app)).toContainText("This allows 4.Qxf7#.");
  await app.type("g6");
  await expect(words(app)).toContainText(/best move|works too/);
  await app.press("Finish");

  await app.press("Analysis");
  await expect(page.locator("main")).toContainText("Blunder. This allows 4.Qxf7#.");
  await scriptEngine(page);
  await page.reload();
  await app.press("Review");
  await finished(app);
});

test("a missed mate comes back as a puzzle", async ({ app }) => {
  await review(app, BACK_RANK.replace("2. Re8# 1-0", "2. Kf1 *"));
  await finished(app);
  await app.press("Flip board");
  await app.press("Retry my mistakes");
  await expect(app.notice).toContainText("will come back as a puzzle");
  await app.open("#/puzzles?theme=own");
  await app.holds("d2, black rook");
  await app.type("Re8");
  await expect(words(app)).toContainText("Solved.");
});

test("a review shows its progress, and cancelling it changes nothing", async ({ app, page }) => {
  await scriptEngine(page);
  await review(app, BACK_RANK);
  await expect(page.getByRole("progressbar")).toBeVisible();
  await app.press("Cancel");
  await expect(app.button("Review")).toBeVisible();
  await expect(page.locator("main")).not.toContainText("Blunder");
});
