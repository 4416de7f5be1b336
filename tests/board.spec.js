import { expect, test } from "./support/fixtures.js";
import { scriptEngine } from "./support/scripted-engine.js";

const PROMOTION = "1r2k3/P6p/8/8/8/8/7P/4K3 w - - 0 1";
const picker = (page) => page.getByRole("dialog", { name: "Promote the pawn to" });

test("a selected piece shows its moves, and the last move and a check are marked", async ({ app, page }) => {
  await app.open();
  await app.twoPlayers();
  await app.click("g1");
  await expect(page.locator(".target")).toHaveCount(2);
  await app.click("e2", "e4");
  await app.drag("f7", "f6");
  await app.drag("d1", "h4");
  await app.drag("d1", "h5");
  await expect(app.moves).toHaveText(["e4", "f6", "Qh5+"]);
  await expect(app.square("e8")).toHaveAttribute("aria-description", "in check");
  await expect(page.locator(".square.last")).toHaveCount(2);
  await expect(app.square("h5")).toHaveClass(/last/);
});

test("a piece keeps its node and slides, unless motion is unwelcome", async ({ app, page }) => {
  await app.open();
  await app.twoPlayers();
  const pawn = await page.locator(".piece.column-4.row-6").elementHandle();
  await app.click("e2", "e4");
  await expect.poll(() => pawn.getAttribute("class")).toContain("column-4 row-4");
  const duration = () => pawn.evaluate((node) => parseFloat(getComputedStyle(node).transitionDuration));
  expect(await duration()).toBeGreaterThan(0);
  await page.emulateMedia({ reducedMotion: "reduce" });
  expect(await duration()).toBe(0);
});

test("castling is the king's two steps, or the king onto its rook", async ({ app }) => {
  await app.open();
  await app.twoPlayers("r3k2r/8/8/8/8/8/5P2/R3K2R w KQkq - 0 1");
  await app.click("e1", "g1");
  await app.drag("e8", "a8");
  await expect(app.moves).toHaveText(["O-O", "O-O-O"]);
  await app.twoPlayers("6k1/8/8/8/8/8/8/6KR w H - 0 1");
  await app.click("g1", "h1");
  await app.holds("g1, white king", "f1, white rook");
});

test("cancelling a promotion leaves the captured piece where it was", async ({ app, page }) => {
  await app.open();
  await app.twoPlayers(PROMOTION);
  for (const cancel of [() => page.keyboard.press("Escape"), () => app.press("Cancel"), () => app.click("g4")]) {
    await app.drag("a7", "b8");
    await expect(picker(page)).toBeVisible();
    await cancel();
    await expect(picker(page)).toHaveCount(0);
    await app.holds("a7, white pawn", "b8, black rook");
    await expect(page.locator(".piece:not(.left)")).toHaveCount(6);
  }
  await app.click("a7", "b8");
  await app.press("knight");
  await expect(app.moves).toHaveText(["axb8=N"]);
});

test("a reply that arrives while the promotion picker is open picks nothing", async ({ app, page }) => {
  const engine = await scriptEngine(page);
  await app.open();
  await app.newGame({ fen: PROMOTION });
  await app.click("h2", "h3", "a7", "b8");
  await expect(picker(page)).toBeVisible();
  await engine.reply("h7h6");
  await expect(app.moves).toHaveText(["h3", "h6"]);
  await app.press("rook");
  await expect(app.moves).toHaveText(["h3", "h6", "axb8=R+"]);
});

for (const autoQueen of [true, false]) {
  test(`a premoved promotion obeys auto-queen ${autoQueen ? "on" : "off"}`, async ({ app, page }) => {
    const engine = await scriptEngine(page);
    await app.open("", { auto_queen: autoQueen });
    await app.newGame({ fen: PROMOTION });
    await app.click("h2", "h3", "a7", "a8");
    if (!autoQueen) await app.press("bishop");
    await expect(page.locator(".square.premove")).toHaveCount(2);
    await engine.reply("h7h6");
    await expect(app.moves).toHaveText(["h3", "h6", autoQueen ? "a8=Q" : "a8=B"]);
  });
}

test("a click elsewhere cancels a premove", async ({ app, page }) => {
  const engine = await scriptEngine(page);
  await app.open();
  await app.click("e2", "e4", "d2", "d4");
  await expect(page.locator(".square.premove")).toHaveCount(2);
  await app.click("a5");
  await engine.reply("e7e5");
  await expect(app.moves).toHaveText(["e4", "e5"]);
});

test("a right-drag draws an arrow, a right-click a circle, and a click clears them", async ({ app, page }) => {
  await app.open();
  await app.drag("g1", "f3", "right");
  await app.drag("e4", "e4", "right");
  await expect(page.locator(".shapes polygon")).toHaveCount(1);
  await expect(page.locator(".shapes circle")).toHaveCount(1);
  await app.drag("g1", "f3", "right");
  await expect(page.locator(".shapes polygon")).toHaveCount(0);
  await app.click("a5");
  await expect(page.locator(".shapes > *")).toHaveCount(0);
});

test("the keyboard alone walks the board and makes a move", async ({ app, page }) => {
  await app.open();
  await app.twoPlayers();
  await app.square("e2").focus();
  for (const key of ["n", "n", "n", "n", "Enter"]) await page.keyboard.press(key);
  await expect(app.log).toContainText("Selected white knight. It can go to f3, h3.");
  for (const key of ["ArrowUp", "ArrowUp", "ArrowLeft", " "]) await page.keyboard.press(key);
  await app.holds("f3, white knight", "g1, empty");
  await expect(app.square("f3")).toBeFocused();
});

test("a screen reader's clicks, which have no pointer, make a move", async ({ app }) => {
  await app.open();
  await app.twoPlayers();
  for (const square of ["e2", "e4"]) await app.square(square).dispatchEvent("click");
  await app.holds("e4, white pawn");
});

test("pieces and marks sit on their squares at any zoom, either way up", async ({ app, page }) => {
  await app.open("", { animation: false });
  await app.twoPlayers();
  await app.type("h4");
  for (const zoom of [0.67, 1.1, 1.33]) {
    await page.evaluate((zoom) => (document.documentElement.style.zoom = zoom), zoom);
    await app.type("flip");
    await expect(async () => {
      const piece = await page.locator(".piece.moved").boundingBox();
      const mark = await page.locator(".last.occupied").boundingBox();
      for (const side of ["x", "y", "width", "height"]) expect(Math.abs(piece[side] - mark[side])).toBeLessThan(1);
    }).toPass({ timeout: 20_000 });
  }
});

test("clicks stay true after the layout shifts", async ({ app, page }) => {
  await app.open();
  await app.twoPlayers();
  await app.click("e2");
  await page.evaluate(() => (document.body.style.translate = "37px 61px"));
  await app.click("e4");
  await app.holds("e4, white pawn");
});

test("the board has no ids, so a page can hold several", async ({ app, page }) => {
  await app.open();
  await app.drag("g1", "f3", "right");
  await expect(page.locator(".shapes polygon")).toHaveCount(1);
  await expect(page.locator(".table [id]")).toHaveCount(0);
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true });

  async function swipe(app, from, to) {
    const [start, end] = [await app.centre(from), await app.centre(to)];
    const session = await app.page.context().newCDPSession(app.page);
    const touch = (type, ...touchPoints) => session.send("Input.dispatchTouchEvent", { type, touchPoints });
    await touch("touchStart", start);
    for (const part of [0.2, 0.4, 0.6, 0.8, 1]) {
      await touch("touchMove", { x: start.x + (end.x - start.x) * part, y: start.y + (end.y - start.y) * part });
    }
    await touch("touchEnd");
  }

  test("a piece is dragged by touch on a full-width board, and the engine replies", async ({ app, page }) => {
    await app.open();
    const board = await page.locator(".board").boundingBox();
    expect(board.width).toBe(360);
    await swipe(app, "e2", "e4");
    await app.holds("e4, white pawn");
    await expect(app.moves).toHaveCount(2);
    expect(await page.locator(".board").boundingBox()).toEqual(board);
    expect(await page.locator("main").evaluate((main) => main.scrollHeight - main.clientHeight)).toBe(0);
  });

  test("a swipe on an empty square scrolls, and a drag of a piece never does", async ({ app, page }) => {
    await app.open();
    await app.twoPlayers();
    await page.locator(".table").evaluate((table) => (table.style.marginBottom = "600px"));
    const scrolled = () => page.locator("main").evaluate((main) => main.scrollTop);
    await swipe(app, "e2", "e4");
    await app.holds("e4, white pawn");
    expect(await scrolled()).toBe(0);
    await swipe(app, "a3", "a6");
    await expect.poll(scrolled).toBeGreaterThan(0);
  });

  test("the tap that opens the promotion picker does not also choose", async ({ app }) => {
    await app.open();
    await app.twoPlayers(PROMOTION);
    for (const square of ["a7", "a8"]) await app.square(square).tap();
    await app.button("rook").tap();
    await expect(app.moves).toHaveText(["a8=R"]);
  });

  test("no button raises the on-screen keyboard", async ({ app, page }) => {
    await page.addInitScript(() => {
      window.fieldsFocused = 0;
      addEventListener("focusin", ({ target }) => (window.fieldsFocused += target.matches("[type=text], textarea")));
    });
    await app.open();
    for (const square of ["e2", "e4"]) await app.square(square).tap();
    await expect(app.moves).toHaveCount(2);
    for (const name of ["Previous move", "Next move", "Take back", "More", "Flip board", "New game", "Start game"]) {
      await app.button(name).last().tap();
    }
    await expect(app.dialog).toHaveCount(0);
    expect(await page.evaluate(() => window.fieldsFocused)).toBe(0);
  });
});

test("a move sounds, unless muted", async ({ app, page }) => {
  await page.addInitScript(() => {
    window.tones = 0;
    OscillatorNode.prototype.start = () => window.tones++;
    OscillatorNode.prototype.stop = () => {};
  });
  const tones = () => page.evaluate(() => window.tones);
  await app.open();
  await app.twoPlayers();
  await app.type("e4");
  await expect.poll(tones).toBeGreaterThan(0);
  const before = await tones();
  for (const name of ["More", "Mute sounds", "Close"]) await app.press(name);
  await app.type("e5");
  await expect(app.log).toContainText("Black: pawn e5");
  expect(await tones()).toBe(before);
});
