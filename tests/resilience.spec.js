import { App, expect, test } from "./support/fixtures.js";

test("a tab closed straight after a move comes back with its game, and its clocks paused", async ({ app, context }) => {
  await app.open();
  await app.newGame({ choices: ["Two players", "5+0 Blitz"] });
  await app.type("e4", "e5", "Nf3");
  await app.page.close();

  const again = new App(await context.newPage(), app.url);
  await again.open();
  await expect(again.moves).toHaveText(["e4", "e5", "Nf3"]);
  await expect(again.status).toHaveText("The clocks are paused.");
  await again.press("Resume");
  await expect(again.page.getByRole("timer", { name: "Black" })).toHaveClass(/running/);
});

test("a game that was left on the computer's turn goes on", async ({ app, page }) => {
  await page.route("**/engine-*", () => {});
  await app.open();
  await app.click("e2", "e4");
  await app.holds("e4, white pawn");
  await page.unroute("**/engine-*");
  await page.reload();
  await expect(app.moves).toHaveCount(2);
});

test("the computer answers though the browser draws no frames", async ({ app, page }) => {
  await app.open();
  await page.evaluate(() => (window.requestAnimationFrame = () => 0));
  await app.type("e4");
  await expect(app.moves).toHaveCount(2);
});

test("a worker that is killed without a word is started again", async ({ app, page }) => {
  await page.addInitScript(() => {
    const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (line) {
      window.engine = this;
      post.call(this, line);
    };
  });
  await app.open();
  await app.click("e2", "e4");
  await expect(app.moves).toHaveCount(2);
  await page.evaluate(() => window.engine.terminate());
  await app.press("Take back");
  await app.click("d2", "d4");
  await expect(app.moves).toHaveText(["d4", /./]);
});

test("a worker that cannot load is reported, and can be tried again", async ({ app, page }) => {
  await page.route("**/engine-*.js", (route) => route.abort());
  await app.open();
  await app.click("e2", "e4");
  await expect(app.notice).toContainText("The engine could not be started. Your game is safe.");
  await page.unroute("**/engine-*.js");
  await app.press("Try again");
  await expect(app.moves).toHaveCount(2);
});

test("a browser without WebAssembly gets a sentence", async ({ app, page }) => {
  await page.addInitScript(() => delete window.WebAssembly);
  await page.goto(app.url);
  await expect(page.getByText("Rukh needs WebAssembly")).toBeVisible();
});
