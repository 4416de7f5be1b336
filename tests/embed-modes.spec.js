import { Board, test } from "./support/blog.js";
import { App, expect } from "./support/fixtures.js";

const LEGAL = "r2qkbnr/ppp2ppp/2np4/4p2b/2B1P3/2N2N1P/PPPP1PP1/R1BQK2R w KQkq - 1 6";
const BACK_RANK = "6k1/5ppp/8/8/8/8/8/R3R1K1 w - - 0 1";

test("a diagram draws arrows and marks, follows its attributes, and may hold a lone piece", async ({ blog }) => {
  await blog.post(`<rukh-chess fen="${LEGAL}" arrows="c4f7 Rh5d1" marks="f7"></rukh-chess>`);
  const board = blog.board();
  await board.holds("c4, white bishop");
  await expect(board.element.locator(".shapes > *")).toHaveCount(3);
  expect(await board.position()).toBe(LEGAL);

  await board.set("orientation", "black");
  await expect(board.element.locator("[data-square]").first()).toHaveAttribute("data-square", "h1");
  await board.set("fen", "8/8/8/3N4/8/8/8/8 w - - 0 1");
  await board.holds("d5, white knight", "c4, empty");
});

test("a game has side lines, a chooser and autoplay, and opens in the app", async ({ blog, page, context, rukh }) => {
  await blog.post(`<rukh-chess ply="1">[White "An"] [Black "Binh"] 1. e4 e5 {&lt;b&gt;Solid&lt;/b&gt; &lt;marquee&gt;} (1... c5) 2. Nf3 *

    [White "Fool"] 1. f3 e5 2. g4 Qh4# 0-1</rukh-chess>`);
  const board = blog.board();
  await board.holds("e4, white pawn");
  await expect(board.element.locator(".comment")).toHaveText("Solid <marquee>");
  await board.moves.filter({ hasText: "c5" }).click();
  await board.holds("c5, black pawn");
  await board.type("d4");
  await expect(board.log).toContainText("not in this game");

  await board.press("Analyse");
  await board.type("d4");
  await board.holds("d4, white pawn");
  await board.press("Analyse");
  await board.holds("d4, empty", "c5, black pawn");

  await board.set("ply", "end");
  await board.holds("f3, white knight");
  const [opened] = await Promise.all([context.waitForEvent("page"), board.element.getByRole("link").click()]);
  await new App(opened).holds("f3, white knight");
  await opened.close();

  await page.getByRole("combobox", { name: "Game" }).selectOption({ label: "2. Fool" });
  await board.holds("e2, white pawn");
  await board.type("f3", "e5");
  await board.press("Autoplay");
  await board.holds("h4, black queen");
  await expect(board.button("Autoplay")).toBeVisible();
  expect((await blog.heard("move")).map(({ san }) => san)).toEqual(["c5", "d4", "f3", "e5", "g4", "Qh4#"]);
  expect((await blog.heard("end")).at(-1)).toMatchObject({ result: "0-1" });
  expect(rukh.requested.filter((path) => /engine\.js/.test(path))).toEqual([]);
});

test("the command box gives way to the arrows until it is used, and a press on one is not lost as it folds", async ({ blog, page }) => {
  await blog.post(`<rukh-chess>1. e4 e5 2. Nf3</rukh-chess>`);
  await page.setViewportSize({ width: 360, height: 740 });
  const board = blog.board();
  const width = async (part) => (await part.boundingBox()).width;
  const back = board.button("Previous move");
  await expect.poll(() => width(back)).toBeGreaterThan(2 * (await width(board.box)));
  await board.type("end");
  expect(await width(board.box)).toBeGreaterThan(200);
  // The wait before it folds is held, so that a busy machine cannot outlast it.
  await back.evaluate((arrow) => arrow.addEventListener("focus", () => arrow.getRootNode().getAnimations().forEach((wait) => wait.pause())));
  await back.click({ delay: 100 });
  await board.holds("f3, empty", "e5, black pawn");
  await back.evaluate((arrow) => arrow.getRootNode().getAnimations().forEach((wait) => wait.finish()));
  await expect.poll(() => width(board.box)).toBe(56);
});

test("a puzzle hides its answer, answers a foreseen try, and is solved by the main line", async ({ blog }) => {
  await blog.post(`<rukh-chess mode="puzzle" fen="${LEGAL}">
    6. Nxe5 (6. Bxf7+ Bxf7 {Too soon.}) Bxd1 7. Bxf7+ Ke7 8. Nd5#</rukh-chess>`);
  const board = blog.board();
  await expect(board.status).toHaveText("Find the best move for White.");
  expect(await board.element.evaluate((element) => element.shadowRoot.innerHTML)).not.toMatch(/Nxe5|Nd5/);
  expect(await board.element.evaluate((element) => element.innerText)).not.toContain("Nxe5");

  await board.click("a2", "a3");
  await expect(board.status).toContainText("a3 is not the answer");
  await board.click("c4", "f7");
  await expect(board.element.locator(".comment")).toHaveText("Too soon.");
  await board.press("Try again");
  await board.drag("f3", "e5");
  await board.holds("d1, black bishop");
  await board.type("Bxf7");
  await board.holds("e7, black king");
  await board.type("Nd5");
  await expect(board.status).toContainText("Solved");
  expect(await blog.heard("end")).toMatchObject([{ result: "solved" }]);
  expect((await blog.heard("move")).at(-1)).toMatchObject({ uci: "c3d5", ply: 5, fen: await board.position() });
});

test("boards take turns on one worker and one wasm file, and store nothing", async ({ blog, page, rukh }) => {
  await page.setViewportSize({ width: 700, height: 1500 });
  await blog.post(`<rukh-chess mode="analyse">1. d4</rukh-chess><rukh-chess mode="play" orientation="white"></rukh-chess>
    <rukh-chess mode="play" fen="${BACK_RANK}"></rukh-chess>`);
  const [analysis, play, mate] = [0, 1, 2].map(blog.board);
  await analysis.click("e2", "e4");
  await analysis.element.getByRole("switch", { name: "Engine" }).check();
  await expect(analysis.element.locator(".score").first()).toBeVisible();
  await play.type("e4");
  await expect(play.moves).toHaveCount(2);
  await mate.type("Ra8");
  await expect.poll(() => blog.heard("end")).toMatchObject([{ result: "1-0" }]);

  expect(page.workers()).toHaveLength(1);
  expect(rukh.requested.filter((path) => /viewer-[0-9a-f]+\.wasm/.test(path))).toHaveLength(1);
  const stored = await page.evaluate(async () => [
    localStorage.length + sessionStorage.length + document.cookie.length,
    ...(await indexedDB.databases()),
    ...(await caches.keys()),
  ]);
  expect(stored).toEqual([0]);
  expect(rukh.requested.join()).not.toContain("sw.js");
});

test("bad input and a failed src show their cause, fire rukh-error, and spare other boards", async ({ blog, page }) => {
  await page.setViewportSize({ width: 700, height: 2400 });
  await blog.file("latin.pgn", Buffer.from('[White "R\xe9ti"]\n\n1. Nf3 *', "latin1"));
  await blog.post(`<rukh-chess id="move">1. e4 e5 2. Ke3</rukh-chess><rukh-chess id="fen" fen="8/8"></rukh-chess>
    <rukh-chess id="src" src="gone.pgn"></rukh-chess><rukh-chess src="latin.pgn" ply="1"></rukh-chess>
    <rukh-chess ply="end"><p>[White “Tal”]<br>[Black “Larsen”]</p><p>1. e4 e5<br>2. Nf3 Nc6 3. Bc4 Bc5 4. O–O&nbsp;½–½</p></rukh-chess>`);
  await expect(blog.board(0).element.getByRole("alert")).toContainText("Ke3");
  await expect(blog.board(1).element.getByRole("alert")).toContainText("fen");
  await expect(blog.board(2).element.getByRole("alert")).toContainText("gone.pgn could not be fetched: the server answered 404");
  await expect(blog.board(3).element.locator(".bar")).toHaveText("Réti");
  await expect(blog.board(4).element.locator(".bar")).toHaveText("Tal – Larsen");
  await blog.board(4).holds("g1, white king");
  expect((await blog.heard("error")).map(({ id }) => id).sort()).toEqual(["fen", "move", "src"]);

  await blog.board(0).element.evaluate((element) => (element.textContent = "1. e4 e5 2. Ke2"));
  await expect(blog.board(0).moves).toHaveCount(3);
});

test("each board speaks its own language", async ({ blog }) => {
  await blog.post(`<rukh-chess></rukh-chess><div lang="vi-VN"><rukh-chess></rukh-chess></div>`);
  await blog.board(0).holds("e2, white pawn");
  await expect(blog.board(1).square("e2")).toHaveAttribute("aria-label", /tốt/i);
  await blog.board(0).set("orientation", "black");
  await blog.board(1).set("lang", "en");
  await blog.board(1).holds("e2, white pawn");
  await blog.board(0).holds("e2, white pawn");
});

test("the example post shows every mode, accessibly, and fits 240 px", async ({ app, page, rukh }) => {
  await page.setViewportSize({ width: 272, height: 4500 });
  await page.goto(`${rukh.url}example.html`);
  const modes = await page.locator("rukh-chess").evaluateAll((all) => all.map((one) => one.getAttribute("mode")));
  expect(modes).toEqual(["diagram", "game", "puzzle", "play", "analyse"]);
  for (const element of await page.locator("rukh-chess").all()) {
    await element.scrollIntoViewIfNeeded();
    await expect(new Board(page, element).square("h1")).toBeVisible();
    const overflow = await element.evaluate((host) => {
      const parts = [...host.shadowRoot.querySelectorAll(".stage, .panel, .toolbar, .entry, .bar")];
      return parts.filter((part) => part.scrollWidth > 240 || part.scrollHeight > part.clientHeight + 1).map((part) => part.className);
    });
    expect(overflow).toEqual([]);
  }
  await app.expectAccessible();
});
