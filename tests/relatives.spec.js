import { test } from "./support/blog.js";
import { App, expect } from "./support/fixtures.js";
import { backUp, download, importFile, restore, rows, saved } from "./support/library.js";

const OPENINGS = {
  xiangqi: ["h3", "e3", "e3, red cannon", "C2=5"],
  shogi: ["c3", "c4", "c4, Sente's pawn", "P-76"],
  janggi: ["a4", "b4", "b4, Cho's soldier", "P71-72"],
  makruk: ["e3", "e4", "e4, white pawn", "e4"],
  shatranj: ["c1", "e3", "e3, white elephant", "Be3"],
  chaturanga: ["g1", "f3", "f3, white horse", "Nf3"],
};
const XIANGQI = '[White "An"]\n[Black "Bình"]\n[Variant "Xiangqi"]\n\n1. C2=5 H8+7 2. H2+3 R9=8 *';
const KIF = "手合割：平手\n先手：佐藤\n後手：鈴木\n手数----指手---------消費時間--\n1 ７六歩(77)\n2 ３四歩(33)\n3 ２二角成(88)\n4 同　銀(31)\n5 ４五角打\n6 投了\n";

async function twoPlayers(app, variant, fen, settings) {
  await app.open(`#/play?variant=${variant}`, settings);
  await expect(app.page.locator(".game-name")).toContainText(variant, { ignoreCase: true });
  await app.newGame({ choices: ["Two players", "Face to face"], fen });
}

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 640 } });

  for (const [variant, [from, to, label, written]] of Object.entries(OPENINGS)) {
    test(`${variant} is played against the computer, with a hint, a takeback and a reload`, async ({ app, page }) => {
      await app.open(`#/play?variant=${variant}`);
      await expect(app.status).toContainText("Move a piece to begin.");
      await app.click(from);
      await expect(app.status).toContainText(/It (moves|jumps)/);
      await app.click(to);
      await app.holds(label);
      await expect(app.moves).toHaveText([written, /./]);
      await app.press("Hint");
      await expect(app.status).toContainText("Look at");
      await saved(app, "1. ");
      await page.reload();
      await expect(app.moves).toHaveCount(2);
      await app.press("Take back");
      await app.type(written);
      await expect(app.log).toContainText(`${from} to ${to}`);
      expect(await page.locator("main").evaluate((main) => main.scrollHeight <= main.clientHeight)).toBe(true);
    });
  }
});

test("xiangqi's moves are typed in any of its notations, and shown in the chosen one", async ({ app }) => {
  await twoPlayers(app, "xiangqi");
  await app.type("炮二平五", "M8.7", "H2+3", "i10h10");
  await expect(app.moves).toHaveText(["C2=5", "H8+7", "H2+3", "R9=8"]);
  await app.press("More");
  await app.dialog.getByRole("radio", { name: "Vietnamese" }).check();
  await expect(app.moves).toHaveText(["P2-5", "M8.7", "M2.3", "X9-8"]);
  await app.dialog.getByRole("radio", { name: "Chinese" }).check();
  await expect(app.moves.first()).toHaveText("炮二平五");
});

test("a refusal and each ending name their rule", async ({ app, page }) => {
  await twoPlayers(app, "xiangqi", "3k5/9/9/9/9/9/9/9/1R7/4K4 w");
  await app.type("e1d1");
  await expect(page.locator(".answer")).toHaveText("That move would leave the generals facing each other.");
  await app.type("b2b9");
  await expect(app.status).toHaveText("Black has no legal move: Red wins");

  await twoPlayers(app, "janggi");
  await app.press("Pass");
  await app.press("Pass");
  await expect(app.status).toHaveText("Both sides passed: Han wins on points, 73.5 to 72");

  await twoPlayers(app, "makruk", "4k3/8/8/8/8/8/p7/R3K2R w - - 0 1");
  await app.type("Rxa2");
  await expect(page.locator(".player .standing")).toContainText([/Piece count \d of 8/]);
});

test("in shogi a promotion is offered, and a captured piece is dropped from the hand", async ({ app, page }) => {
  await twoPlayers(app, "shogi");
  await app.type("P-76", "P-34");
  await app.click("b2", "h8");
  await page.locator(".promotion").getByRole("button", { name: /dragon horse/i }).click();
  await app.type("Sx22");
  await page.locator(".square.hand[aria-label*=\"Sente's bishop\"]").click();
  await app.click("e5");
  await app.holds("e5, Sente's bishop");
  await expect(app.moves).toHaveText(["P-76", "P-34", "Bx22+", "Sx22", /^B.55$/]);
});

test("a byoyomi gives its period for every move once the time is gone", async ({ app, page }) => {
  await page.clock.install();
  await app.open("#/play?variant=shogi");
  await app.newGame({ choices: ["Two players", "3|10 Byoyomi"] });
  await page.clock.pauseAt(Date.now() + 60_000);
  await app.type("P-76");
  await page.clock.fastForward(185_000);
  await app.type("P-34", "P-26");
  await expect(page.getByRole("timer", { name: "Gote's clock" })).toHaveText("0:10");
  await page.clock.fastForward(10_100);
  await page.clock.resume();
  await expect(app.status).toContainText("Sente wins");
});

test("PGN and KIF are imported, replayed, exported and backed up", async ({ app, browser }) => {
  await app.open("#/games");
  await importFile(app, KIF, "game.kifu");
  await expect(app.moves).toHaveCount(5);
  await app.type("end");
  await expect(app.status).toContainText("Sente wins");
  await app.press("More");
  expect(await download(app, "Download as KIF")).toMatch(/先手：佐藤[^]*２二角成\(88\)[^]*投了/);

  await app.open("#/games");
  await importFile(app, `${XIANGQI}\n\n1. e4 e5 *`);
  await expect(rows(app)).toHaveCount(3);
  const other = new App(await browser.newPage({ serviceWorkers: "block" }), app.url);
  await restore(other, await backUp(app));
  await other.press("Show my games");
  await rows(other).filter({ hasText: "Xiangqi" }).getByRole("link").click();
  await expect(other.moves).toHaveText(["C2=5", "H8+7", "H2+3", "R9=8"]);
  await other.page.close();
});

test("More leads to the relatives, and the list names one's game in the reader's language", async ({ app, page }) => {
  await app.open("#/more", { language: "vi" });
  await page.getByRole("link", { name: "Cờ tướng và các loại cờ khác" }).click();
  await page.locator(".gallery a").first().click();
  await app.holds("h3, pháo đỏ");
  await app.click("h3", "e3");
  await expect(app.moves).toHaveCount(2);
  await page.getByRole("banner").getByRole("link", { name: "Ván cờ" }).click();
  await expect(page.locator(".game-row")).toContainText("Cờ tướng · Ván giao hữu");
});

test("a game by link knows its variant", async ({ app, page, browser }) => {
  await app.open("#/link?variant=xiangqi");
  await app.press("Start game");
  await app.type("C2=5");
  await expect(page).toHaveURL(/#\/link\/xiangqi\/./);
  const friend = new App(await browser.newPage({ serviceWorkers: "block" }), app.url);
  await friend.page.goto(page.url());
  await expect(friend.status).toContainText("Your move");
  await friend.holds("e3, red cannon");
  await friend.page.close();
});

test("the history chapter leads to a course, whose tasks are checked", async ({ app, page }) => {
  await app.open("#/learn/relatives/1");
  await page.getByRole("link", { name: "Learn and play xiangqi" }).click();
  await app.press("Next");
  await app.holds("b2, red chariot");
  await app.click("b2", "b3");
  await expect(app.status).toHaveText("That is not it. Try again.");
  await app.holds("b2, red chariot");
  await app.click("b2", "b7");
  await expect(page.locator(".reply")).toContainText("A chariot is worth");
  await app.press("Next");
  await expect(page.getByRole("heading", { name: "Xiangqi, step 3 of 8" })).toBeVisible();
});

test("the element shows, replays and plays a relative, and refuses an unknown one", async ({ blog }) => {
  await blog.post(`<rukh-chess variant="shogi" arrows="c3c4"></rukh-chess><rukh-chess>${XIANGQI}</rukh-chess>
    <rukh-chess variant="makruk" mode="play" level="1"></rukh-chess><rukh-chess variant="go"></rukh-chess>`);
  await expect.poll(() => blog.board(0).position()).toMatch(/^lnsgkgsnl\//);
  await blog.board(1).element.scrollIntoViewIfNeeded();
  await blog.board(1).type("next");
  await expect.poll(() => blog.heard("move")).toMatchObject([{ uci: "h3e3" }]);
  await blog.board(2).element.scrollIntoViewIfNeeded();
  await blog.board(2).type("e4");
  await expect(blog.board(2).moves).toHaveCount(2);
  await blog.board(3).element.scrollIntoViewIfNeeded();
  await expect.poll(() => blog.heard("error")).toMatchObject([{ message: expect.stringContaining("“go” is no game") }]);
});
