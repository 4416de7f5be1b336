import { App, expect, test } from "./support/fixtures.js";

const LACKS = {
  "WebAssembly SIMD": () => (WebAssembly.validate = () => false),
  "container queries": () => (CSS.supports = (condition) => !condition.includes("container")),
};

for (const [feature, remove] of Object.entries(LACKS)) {
  test(`a browser without ${feature} is told which versions will do, in the app and in a frame`, async ({ app, page }) => {
    await page.addInitScript(remove);
    for (const name of ["", "embed.html"]) {
      await page.goto(app.url + name);
      await expect(page.getByText(/too old for Rukh, which needs Chrome \d+, Firefox \d+, Safari/)).toBeVisible();
    }
  });
}

test("a browser that cannot parse the loader still gets its notice", async ({ page, site }) => {
  await page.addInitScript(LACKS["WebAssembly SIMD"]);
  await page.route(/(boot-\w+|refresh)\.js/, (route) => route.fulfill({ contentType: "text/javascript", body: "??=" }));
  await page.goto(site.url);
  await expect(page.getByRole("alert")).toContainText("too old");
});

test.describe("in a Vietnamese browser", () => {
  test.use({ locale: "vi-VN" });

  test("the notice is in Vietnamese before the app has run", async ({ app, page }) => {
    await page.addInitScript(() => delete window.WebAssembly);
    await page.goto(app.url);
    await expect(page.getByText("Rukh cần WebAssembly")).toHaveAttribute("lang", "vi");
  });

  test("a crash is told in the language that was chosen, and a reload brings the game back", async ({ page, site }) => {
    const app = new App(page, site.url);
    await app.open("", { language: "en" });
    await app.twoPlayers();
    await app.type("e4");
    await app.holds("e4, white pawn");
    // An error that is not the app's, as from an extension, changes nothing.
    await page.evaluate(() => reportError(new Error("elsewhere")));
    // Yew throws when the page refuses to make an element.
    await page.evaluate(() => {
      const create = document.createElement.bind(document);
      document.createElement = (name) => create(name === "p" ? name : "");
      Node.prototype.cloneNode = () => create("");
    });
    await app.press("More");
    await expect(page.getByRole("alert")).toHaveText("Something went wrong in Rukh. Reload the page to get your game back.");
    await page.reload();
    await expect(app.moves).toHaveText(["e4"]);
  });
});
