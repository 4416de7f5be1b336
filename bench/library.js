// Imports 30,000 games in the browser and works with them. No main-thread task may pass 100 ms.
import { launch } from "../tests/support/browser.js";
import { serve } from "../tests/support/server.js";
import { GAMES, writeCorpus } from "./games/corpus.js";

const LONGEST_TASK_MS = 100;

const corpus = writeCorpus();
const [site, browser] = await Promise.all([serve(), launch()]);
const page = await browser.newPage({ viewport: { width: 1280, height: 800 }, serviceWorkers: "block" });
page.setDefaultTimeout(600_000);

/** @type {number[]} The browser reports only tasks of 50 ms or more. */
let tasks = [];
await page.exposeFunction("reportTask", (/** @type {number} */ ms) => tasks.push(ms));
await page.addInitScript(`
  new PerformanceObserver((list) => list.getEntries().forEach((task) => reportTask(task.duration)))
    .observe({ type: "longtask" });
`);

/**
 * @param {string} name
 * @param {() => Promise<unknown>} work
 */
async function measure(name, work) {
  tasks = [];
  const began = performance.now();
  await work();
  const seconds = (performance.now() - began) / 1000;
  await page.waitForTimeout(200);
  const longest = Math.max(0, ...tasks);
  console.log(`${name.padEnd(28)}${seconds.toFixed(1).padStart(6)} s   longest task ${longest ? `${longest} ms` : "under 50 ms"}`);
  if (longest > LONGEST_TASK_MS) process.exitCode = 1;
}

const press = (/** @type {string} */ name) => page.getByRole("button", { name, exact: true }).click();
const listed = () => page.locator(".count", { hasText: `${GAMES.toLocaleString("en")} games` }).waitFor();

async function importCorpus() {
  await press("Import");
  await page.getByLabel("Choose files").setInputFiles(corpus);
  await page.locator("dialog").waitFor({ state: "detached" });
  await listed();
}

/** @param {string} choice */
async function download(choice) {
  await press("Export, back up or delete");
  await Promise.all([page.waitForEvent("download"), press(choice)]);
}

await page.goto(`${site.url}#/games`);
await page.locator(".empty").waitFor();
await measure("import, until listed", importCorpus);
await measure("import the same again", importCorpus);
await measure("reload, until listed", () => page.reload().then(listed));
await measure("scroll by 120 jumps", () =>
  page.locator(".game-list").evaluate(async (list) => {
    for (let frame = 1; frame <= 120; frame++) {
      list.scrollTop = (list.scrollHeight * frame) / 120;
      await new Promise(requestAnimationFrame);
    }
  }),
);
await measure("export as PGN", () => download("Export all games as PGN"));
await measure("back up", () => download("Back up games, settings and progress"));
await measure("type a search", async () => {
  await page.getByLabel("Opening", { exact: true }).pressSequentially("sicilian");
  await page.locator(".count", { hasText: " of " }).waitFor();
});
await page.getByRole("link", { name: "Analyse" }).click();
await page.getByRole("radio", { name: "My games" }).check();
await measure("my moves, four positions", async () => {
  for (let ply = 0; ply < 4; ply++) await page.locator(".my-moves button").first().click();
});

await browser.close();
await site.stop();
