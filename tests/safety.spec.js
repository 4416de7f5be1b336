// Nothing is lost.
import { readFileSync } from "node:fs";
import { App, expect, test } from "./support/fixtures.js";
import { CLUB, download, importFile, pgn, records, rows } from "./support/library.js";

const SAMPLE = readFileSync(new URL("samples/backup-1.jsonl", import.meta.url), "utf8");

async function anotherTab(app, route) {
  const tab = new App(await app.page.context().newPage(), app.url);
  await tab.open(route);
  return tab;
}

async function backUp(app) {
  await app.press("Export, back up or delete");
  return download(app, "Back up games, settings and progress");
}

test("a move survives though the tab closes before the database hears of it", async ({ app, page }) => {
  await app.open();
  await app.twoPlayers();
  await app.type("e4");
  await expect.poll(async () => JSON.stringify(await records(app))).toContain("1. e4");
  await page.evaluate(() => {
    IDBObjectStore.prototype.put = function () {
      this.transaction.abort();
      throw new DOMException("", "AbortError");
    };
  });
  await app.type("c5");
  await app.holds("c5, black pawn");
  await page.close();
  await (await anotherTab(app)).holds("e4, white pawn", "c5, black pawn");
});

test("two tabs that change one game both keep theirs", async ({ app }) => {
  await app.open();
  await app.twoPlayers();
  await app.type("e4");
  await app.holds("e4, white pawn");
  const other = await anotherTab(app);
  await other.holds("e4, white pawn");
  await other.type("c5");
  await expect.poll(async () => JSON.stringify(await records(other))).toContain("1. e4 c5");
  await app.type("e5");
  await expect(app.notice).toContainText("Both are kept");
  await other.page.getByRole("link", { name: "Games" }).click();
  await expect(rows(other)).toContainText(["King's Pawn Game", "Sicilian"]);
});

test("with the quota full, games stay usable, are said to be unsaved, and are saved once there is room", async ({ app, page }) => {
  await app.open();
  const devtools = await page.context().newCDPSession(page);
  const origin = new URL(app.url).origin;
  await devtools.send("Storage.overrideQuotaForOrigin", { origin, quotaSize: 1 });
  await page.getByRole("link", { name: "Games" }).click();
  const bulky = CLUB + pgn({ White: "Long" }, `1. e4 {${Array.from({ length: 20_000 }, Math.random).join(" ")}}`);
  await importFile(app, bulky);
  await expect(app.dialog).toContainText("4 games are not saved");
  await app.press("Show my games");
  await expect(rows(app)).toHaveCount(4);
  expect(await download(app, "Back up")).toContain("Cedar, Uma");

  await devtools.send("Storage.overrideQuotaForOrigin", { origin });
  await importFile(app, bulky);
  await expect(app.notice).toContainText("4 games were added.");
  await expect(page.locator("main").getByRole("alert")).toHaveCount(0);
  expect(await records(app)).toHaveLength(4);
});

test("with storage denied, the app works and says that it is not saving", async ({ app, page }) => {
  await page.addInitScript(() => {
    const get = () => {
      throw new DOMException("denied", "SecurityError");
    };
    for (const name of ["indexedDB", "localStorage", "sessionStorage"]) Object.defineProperty(window, name, { get });
  });
  await app.open("#/games");
  await expect(page.locator("main").getByRole("alert")).toContainText("not saving games");
  await importFile(app, "1. d4 d5 2. c4");
  await expect(app.moves).toHaveCount(3);
  await page.getByRole("link", { name: "Play", exact: true }).click();
  await app.twoPlayers();
  await app.type("e4");
  await expect(app.notice).toContainText("not being saved");
  await page.getByRole("link", { name: "Games" }).click();
  await expect(rows(app)).toHaveCount(2);
  expect(await download(app, "Back up")).toContain("1. e4");
});

test("a damaged or newer record is set aside untouched and can be exported, and the rest open", async ({ app, page }) => {
  await app.open("#/games");
  await importFile(app, CLUB);
  await expect(rows(app)).toHaveCount(3);
  const [first, second] = await records(app);
  const newer = { id: "newer", version: 2, moves: [1, 2] };
  const before = await records(app, [{ ...first, pgn: first.pgn.replace("Nf3", "Nf9") }, { id: second.id }, newer]);
  await page.reload();
  await expect(page.locator("main").getByRole("alert")).toContainText(["2 games are damaged", "newer version"]);
  const [file] = await Promise.all([page.waitForEvent("download"), app.button("Export").first().click()]);
  expect(readFileSync(await file.path(), "utf8")).toContain("Nf9");
  expect(await backUp(app)).toContain(JSON.stringify(newer));
  expect(await records(app)).toEqual(before);

  await importFile(app, CLUB);
  await expect(rows(app)).toHaveCount(3);
  await rows(app).first().getByRole("link").click();
  await expect(app.moves.first()).toBeVisible();
});

test("a backup restores games, settings and progress on another device, once", async ({ app, browser }) => {
  const rating = ({ page }) => page.getByRole("button", { name: /^Rating \d/ });
  await app.open("#/puzzles", { theme: "dark" });
  await app.press("Solution");
  await expect(rating(app)).toContainText("(−");
  const earned = (await rating(app).innerText()).split(" (")[0];
  await app.open("#/games");
  await importFile(app, CLUB);
  await expect(rows(app)).toHaveCount(3);
  const backup = await backUp(app);

  const device = await browser.newContext();
  const other = new App(await device.newPage(), app.url);
  await other.open("#/games");
  await importFile(other, backup, "backup.jsonl");
  await expect(other.dialog).toContainText("3 games were added. Settings and progress were restored.");
  await expect(other.page.locator("html")).toHaveAttribute("data-theme", "dark");
  await other.press("Show my games");
  expect(await records(other)).toEqual(await records(app));
  await importFile(other, backup, "backup.jsonl");
  await expect(other.dialog).toContainText("0 games were added.");
  await other.open("#/puzzles");
  await expect(rating(other)).toHaveText(earned);
  await device.close();
});

test("the sample saved by the first release still opens and resumes", async ({ app }) => {
  await app.open("#/games");
  await importFile(app, SAMPLE, "backup.jsonl");
  await app.press("Show my games");
  await expect(rows(app)).toHaveCount(2);
  await expect(rows(app).filter({ hasText: "Alder, Ina" })).toContainText("Ruy Lopez");
  await rows(app).getByRole("link", { name: "Resume" }).click();
  await app.holds("e4, white pawn", "c5, black pawn");
});

test("a backup is suggested only where the browser will not promise to keep the games", async ({ app, page }) => {
  await page.addInitScript(() => {
    navigator.storage.persist = async () => {
      window.asked = true;
      return "granted" in localStorage;
    };
  });
  await app.open("#/games");
  await importFile(app, CLUB);
  await expect(app.button("Back up")).toBeVisible();
  await page.evaluate(() => (localStorage.granted = ""));
  await page.reload();
  await page.waitForFunction(() => window.asked);
  await expect(rows(app)).toHaveCount(3);
  await expect(app.button("Back up")).toHaveCount(0);
});
