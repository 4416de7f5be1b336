import { FIRST_REPLY_BUDGET, gzippedSizes } from "./support/download.js";
import { App, expect, test } from "./support/fixtures.js";
import { serve } from "./support/server.js";

test("all that is fetched for the first reply is within the budget", async ({ page }) => {
  const site = await serve();
  const app = new App(page, site.url);
  await app.open();
  await app.click("e2", "e4");
  await expect(app.moves).toHaveCount(2);
  const { files, total } = gzippedSizes(site.requested);
  expect(files.filter(({ name }) => name.endsWith(".wasm"))).toHaveLength(2);
  expect(total, JSON.stringify(files)).toBeLessThanOrEqual(FIRST_REPLY_BUDGET);
  await site.stop();
});
