import { App, expect, test } from "./support/fixtures.js";
import { serve } from "./support/server.js";

const UPRIGHT = { width: 360, height: 640 };
const SIDEWAYS = { width: 640, height: 360 };

test.use({ viewport: UPRIGHT, hasTouch: true, isMobile: true });

async function tap(app, ...squares) {
  for (const square of squares) await app.square(square).tap();
}

function setHidden(page, hidden) {
  return page.evaluate((hidden) => {
    Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
    // As the browser does.
    if (hidden) window.locks.clear();
    document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
  }, hidden);
}

function noteWakeLocks() {
  window.locks = new Set();
  navigator.wakeLock.request = async () => {
    if (document.hidden) throw new DOMException("The page is hidden", "NotAllowedError");
    const lock = { release: async () => window.locks.delete(lock) };
    window.locks.add(lock);
    return lock;
  };
}

test.describe("with no connection", () => {
  test.use({ serviceWorkers: "allow" });

  test("blitz is played by touch both ways up with the screen awake, then reviewed, and a puzzle solved", async ({ page }) => {
    test.slow();
    const site = await serve();
    const app = new App(page, site.url);
    const locks = () => expect.poll(() => page.evaluate(() => window.locks.size));
    await page.addInitScript(noteWakeLocks);
    await app.open();
    await expect(app.log).toContainText("ready to work offline", { timeout: 60_000 });
    await site.stop();
    await page.reload();

    await app.button("New game").tap();
    await app.dialog.getByRole("radio", { name: "3+2 Blitz" }).tap();
    await app.button("Start game").tap();
    await locks().toBe(0);
    await tap(app, "a2", "a3");
    await expect(app.moves).toHaveCount(2);
    await locks().toBe(1);
    await setHidden(page, true);
    await locks().toBe(0);
    await setHidden(page, false);
    await locks().toBe(1);

    await page.setViewportSize(SIDEWAYS);
    await tap(app, "a1", "a2");
    await expect(app.moves).toHaveCount(4);
    for (const part of await page.locator(".board, .clock, .toolbar").all()) await expect(part).toBeInViewport({ ratio: 1 });
    await app.button("Resign").tap();
    await app.dialog.getByRole("button", { name: "Resign" }).tap();
    await locks().toBe(0);
    await app.button("Review").tap();
    await expect(page.getByRole("slider")).toBeVisible({ timeout: 90_000 });

    await page.setViewportSize(UPRIGHT);
    await page.goto(`${site.url}#/puzzles?id=KPWgp`);
    await expect(app.button("Hint")).toBeEnabled();
    await tap(app, "g6", "f7");
    await app.holds("g7, black king");
    await tap(app, "f7", "e8");
    await app.button("knight").tap();
    await app.holds("h6, black king");
    await tap(app, "f1", "h1");
    await expect(page.locator(".coach-words")).toContainText("Solved.");
    await page.getByRole("button", { name: "promotes" }).tap();
    await expect(app.dialog).toContainText("A pawn that reaches the far side");
  });
});

for (const route of ["#/play", "#/learn/timeline/2", "#/learn?variant=janggi&step=2", "#/puzzles"]) {
  test(`at ${route}, the command box is one key wide until it is tapped`, async ({ app }) => {
    await app.open(route);
    expect((await app.box.boundingBox()).width).toBe(56);
    await app.box.tap();
    expect((await app.box.boundingBox()).width).toBeGreaterThan(200);
  });
}

test("with the engine on, its lines and the current move are in view", async ({ app, page }) => {
  await app.open(`#/analyse?ply=3&pgn=${encodeURIComponent("1. e4 e5 2. Nf3 Nc6 (2... d6) *")}`);
  await page.getByRole("switch", { name: "Engine" }).tap();
  await expect(page.locator(".score")).toHaveCount(2);
  const [move, entry] = [await page.locator(".move[aria-current]").boundingBox(), await page.locator(".entry").boundingBox()];
  expect(move.y + move.height).toBeLessThanOrEqual(entry.y);
  await expect(page.locator(".board")).toBeInViewport({ ratio: 1 });
  await page.locator(".score").first().tap();
  await expect(app.notice).toContainText(/ahead by about|about level/);
});

test("once nothing is happening, no timer, animation or sound is left to wake the processor", async ({ app, page }) => {
  await page.addInitScript(() => {
    const [timers, speakers] = [new Set(), []];
    const { setTimeout, clearTimeout, setInterval, clearInterval, requestAnimationFrame, AudioContext } = window;
    const noting = (start, repeats) => (work, ...rest) => {
      const timer = start((...given) => (repeats || timers.delete(timer), work(...given)), ...rest);
      timers.add(timer);
      return timer;
    };
    const forgetting = (stop) => (timer) => (timers.delete(timer), stop(timer));
    Object.assign(window, {
      setTimeout: noting(setTimeout),
      setInterval: noting(setInterval, true),
      requestAnimationFrame: noting(requestAnimationFrame),
      clearTimeout: forgetting(clearTimeout),
      clearInterval: forgetting(clearInterval),
      AudioContext: class extends AudioContext {
        noted = speakers.push(this);
      },
      wakers: () => timers.size + document.getAnimations().length + speakers.filter(({ state }) => state === "running").length,
    });
  });
  const wakers = () => expect.poll(() => page.evaluate(() => window.wakers()));
  await app.open();
  await tap(app, "e2", "e4");
  await wakers().toBeGreaterThan(0);
  await expect(app.moves).toHaveCount(2);
  await wakers().toBe(0);

  // A busy worker is watched by a timer, so this also shows that the engine has stopped.
  await page.getByRole("link", { name: "Analyse" }).tap();
  await page.getByRole("switch", { name: "Engine" }).tap();
  await page.locator(".score").first().waitFor();
  for (const name of ["Games", "Train", "Puzzles", "Learn", "Settings"]) {
    await page.getByRole("link", { name, exact: true }).tap();
    await wakers().toBe(0);
  }
});

test("a timed game fits each phone and tablet without scrolling", async ({ app, page }) => {
  await app.open();
  await app.newGame({ choices: ["Two players", "10+0 Rapid"] });
  await app.type("e4", "e5");
  for (const size of [[320, 568], [360, 640], [390, 844], [412, 700], [600, 800], [768, 1024], [820, 1180]]) {
    for (const [width, height] of [size, size.toReversed()]) {
      await page.setViewportSize({ width, height });
      const spill = await page.locator("main").evaluate((main) => [main.scrollWidth - main.clientWidth, main.scrollHeight - main.clientHeight]);
      expect(spill, `at ${width} × ${height}`).toEqual([0, 0]);
    }
  }
});
