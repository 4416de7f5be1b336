import { chromium } from "@playwright/test";
import { readFile, readdir, rename, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { launchOptions } from "./support/browser.js";
import { App, STRICT_POLICY, expect, test as base } from "./support/fixtures.js";
import { copyRelease, nextRelease } from "./support/releases.js";
import { DIST, serve } from "./support/server.js";

const POLICY = { "Content-Security-Policy": STRICT_POLICY };
const MARK = "\n:root { --release: next; }\n";

const test = base.extend({
  /** A server of the test's own, over a copy of the release that it may change. */
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  host: async ({}, use, info) => {
    const folder = await copyRelease(info.outputPath("site"));
    const folders = { "/chess/": folder };
    const headers = { ...POLICY };
    const host = await serve({ folders, headers });
    await use({ ...host, folder, folders, headers });
    await host.stop();
  },
});
test.use({ serviceWorkers: "allow" });

async function openAndSave(page, url) {
  const app = new App(page, url);
  await app.open();
  await expect(app.log).toContainText("Rukh is ready to work offline.", { timeout: 60_000 });
  return app;
}

const releaseOf = (page) => page.evaluate(() => getComputedStyle(document.documentElement).getPropertyValue("--release"));
const cachesOf = (page) => page.evaluate(() => caches.keys());

/** Looks for a new release, and gives the state that its worker comes to. */
function lookForUpdate(page) {
  return page.evaluate(async () => {
    const registration = await navigator.serviceWorker.getRegistration();
    await registration.update();
    const arriving = registration.installing ?? registration.waiting;
    while (arriving?.state === "installing") await new Promise((changed) => (arriving.onstatechange = changed));
    return arriving?.state ?? "redundant";
  });
}

test("after one visit a restarted browser plays, and opens every screen, with the server stopped", async ({ host }, info) => {
  const start = () => chromium.launchPersistentContext(info.outputPath("profile"), { ...launchOptions(), serviceWorkers: "allow" });
  let browser = await start();
  const first = await openAndSave(await browser.newPage(), host.url);
  const session = await browser.newCDPSession(first.page);
  expect((await session.send("Page.getInstallabilityErrors")).installabilityErrors).toEqual([]);
  await session.send("Network.clearBrowserCache");
  await browser.close();
  await host.stop();

  browser = await start();
  const app = new App(await browser.newPage(), host.url);
  const failed = [];
  app.page.on("requestfailed", (request) => failed.push(request.url()));
  await app.open("?from=home-screen");
  await app.type("e4");
  await expect(app.moves).toHaveCount(2);
  for (const link of await app.page.getByRole("banner").getByRole("link").all()) {
    await link.click();
    await expect(link).toHaveAttribute("aria-current", "page");
  }
  await expect(app.page.getByText("Rukh is saved on this device")).toBeVisible();
  expect(failed).toEqual([]);

  // Whatever a screen may fetch later is there too.
  const names = (await readdir(DIST)).filter((name) => !/^(sw\.|relays\.|embed\.|example\.|element-|viewer-)/.test(name));
  const answers = await app.page.evaluate((names) => Promise.all(names.map(async (name) => (await fetch(name)).ok)), names);
  expect(answers).toEqual(names.map(() => true));
  await browser.close();
});

test("a file that the installed app is opened with is imported", async ({ page, host }) => {
  // Only an installed app has files in its queue, so the test stands in for the queue.
  await page.addInitScript(() => {
    const handle = { getFile: async () => new File(["1. d4 f5 *"], "dutch.pgn") };
    Object.defineProperty(window, "launchQueue", { value: { setConsumer: (consume) => consume({ files: [handle] }) } });
  });
  const app = new App(page, host.url);
  await app.open();
  await expect(app.moves).toHaveText([/d4/, /f5/]);
});

test("a new release downloads what changed, waits to be accepted, and keeps the game", async ({ page, context, host }) => {
  const app = await openAndSave(page, host.url);
  await app.twoPlayers();
  await app.type("e4", "e5");
  const other = new App(await context.newPage(), host.url);
  await other.open("#/settings");
  const oldStyles = await other.page.locator("link[rel=stylesheet]").getAttribute("href");

  // First, since the other tab's opening makes the browser look for an update at a time of its own.
  host.requested.length = 0;
  const styles = await nextRelease(host.folder, /^styles-/, MARK);
  await expect.poll(() => lookForUpdate(page)).toBe("installed");
  await expect(app.notice).toContainText("A new version of Rukh is ready.");
  expect(new Set(host.requested)).toEqual(new Set(["sw.js", "index.html", "notices.html", styles].map((name) => `/chess/${name}`)));

  await app.type("Nf3");
  await app.holds("f3, white knight");
  await page.reload();
  await expect(app.notice).toContainText("A new version");
  expect(await releaseOf(page)).toBe("");

  await Promise.all([page.waitForEvent("load"), app.press("Update")]);
  await app.holds("e5, black pawn", "f3, white knight");
  expect(await releaseOf(page)).toBe("next");

  // The tab that was not asked stays in its release, whose files are kept until it has gone.
  expect(await releaseOf(other.page)).toBe("");
  expect(await other.page.evaluate(async (name) => (await fetch(name)).ok, oldStyles)).toBe(true);
  await other.page.close();
  await expect(async () => {
    await page.reload();
    await expect.poll(() => cachesOf(page), { timeout: 5_000 }).toHaveLength(1);
  }).toPass();
});

test("an update that is cut short, or damaged, leaves the old release working", async ({ page, host }) => {
  const app = await openAndSave(page, host.url);
  const before = await cachesOf(page);
  const styles = join(host.folder, await nextRelease(host.folder, /^styles-/, MARK));

  await rename(styles, `${styles}.part`);
  expect(await lookForUpdate(page)).toBe("redundant");
  await writeFile(styles, (await readFile(`${styles}.part`)).subarray(0, 1000));
  expect(await lookForUpdate(page)).toBe("redundant");
  expect(await cachesOf(page)).toEqual(before);

  await host.stop();
  await page.reload();
  await app.type("e4");
  await expect(app.moves).toHaveCount(2);
  await expect(app.log).not.toContainText("new version");
});

test("a first copy that cannot be whole is not kept, and the settings say so", async ({ page, host }) => {
  const icon = (await readdir(host.folder)).find((name) => name.startsWith("maskable-512"));
  await rename(join(host.folder, icon), join(host.folder, "elsewhere"));
  await new App(page, host.url).open("#/settings");
  await expect(page.getByText("could not be saved on this device")).toBeVisible({ timeout: 60_000 });
  expect(await cachesOf(page)).toEqual([]);
});

test("a copy inside another's folder keeps its own release, and other caches are left alone", async ({ page, host }, info) => {
  const inner = await copyRelease(info.outputPath("inner"));
  await nextRelease(inner, /^styles-/, MARK);
  delete host.folders["/chess/"];
  Object.assign(host.folders, { "/chess/club/": inner, "/chess/": host.folder });

  await openAndSave(page, host.url);
  await page.evaluate(() => caches.open("the-blog"));
  await openAndSave(page, `${host.url}club/`);
  await host.stop();
  for (const [folder, release] of [["", ""], ["club/", "next"]]) {
    await new App(page, host.url + folder).open("#/settings");
    await expect(page.getByText("Rukh is saved on this device")).toBeVisible();
    expect(await releaseOf(page)).toBe(release);
  }
  expect(await cachesOf(page)).toHaveLength(3);
});

test.describe("with no service worker", () => {
  test.use({ serviceWorkers: "block" });

  for (const removed of ["boot", "styles"]) {
    test(`a cached page whose ${removed} file is gone fetches itself afresh`, async ({ page, host }) => {
      // The browser keeps the page, and none of the files that it names.
      delete host.headers["Content-Security-Policy"];
      await page.goto(`${host.url}refresh.js`);
      host.headers["Cache-Control"] = "max-age=3600";
      await page.evaluate((url) => fetch(url).then((response) => response.text()), host.url);
      delete host.headers["Cache-Control"];
      const fresh = await nextRelease(host.folder, new RegExp(`^${removed}-`), "\n/* next */\n");

      host.requested.length = 0;
      await page.goto(`${host.url}#/settings`, { waitUntil: "commit" });
      await expect(page.locator(`[data-release][src="${fresh}"], [data-release][href="${fresh}"]`)).toHaveCount(1);
      await expect(page.getByRole("navigation").first()).toBeVisible();
      expect(host.requested.filter((path) => path.includes(`/${removed}-`))).toHaveLength(2);
    });
  }

  test("a page whose files are missing from the release itself says so, and does not loop", async ({ page, host }) => {
    const wasm = (await readdir(host.folder)).find((name) => /^app-[0-9a-f]{16}\.wasm$/.test(name));
    await rename(join(host.folder, wasm), join(host.folder, "elsewhere"));
    await page.goto(host.url);
    await expect(page.getByText("Rukh could not be loaded.")).toBeVisible();
    expect(host.requested.filter((path) => path === "/chess/")).toHaveLength(2);
  });
});
