// An installed first release, with a game in progress, updates to this one and goes on with the game.
// That release is built from git's history into target/, which takes some minutes the first time.
import { expect } from "@playwright/test";
import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import { launch } from "../tests/support/browser.js";
import { collectFaults } from "../tests/support/faults.js";
import { DIST, serve } from "../tests/support/server.js";

const RELEASE = "cec33ee";
const source = `target/releases/${RELEASE}`;
if (!existsSync(source)) {
  execFileSync("git", ["clone", "--quiet", "--shared", "--no-checkout", ".", source]);
  execFileSync("git", ["checkout", "--quiet", RELEASE], { cwd: source });
}
if (!existsSync(`${source}/dist/sw.js`)) execFileSync("cargo", ["xtask", "build"], { cwd: source, stdio: "inherit" });

const folders = { "/chess/": `${source}/dist` };
const [host, browser] = [await serve({ folders }), await launch()];
const page = await (await browser.newContext({ serviceWorkers: "allow" })).newPage();
const [faults, patiently] = [collectFaults(page.context()), expect.configure({ timeout: 60_000 })];
const [moves, box] = [page.locator(".move"), page.getByRole("textbox", { name: "Move or command" })];
/** @param {string} move */
const play = (move) => box.fill(move).then(() => box.press("Enter"));

await page.goto(host.url);
await patiently(page.getByRole("log")).toContainText("Rukh is ready to work offline.");
await play("Nf3");
await patiently(moves).toHaveCount(2);
const played = await moves.allTextContents();

folders["/chess/"] = DIST;
await page.evaluate(async () => void (await (await navigator.serviceWorker.getRegistration())?.update()));
await patiently(page.locator(".notice")).toContainText("A new version of Rukh is ready.");
await Promise.all([page.waitForEvent("load"), page.getByRole("button", { name: "Update", exact: true }).click()]);
await patiently(page.getByRole("link", { name: "More" })).toBeVisible();

// The rest needs nothing but the new copy.
await host.stop();
await page.reload();
await patiently(moves).toHaveText(played);
await play("g3");
await patiently(moves).toHaveCount(4);
expect(faults).toEqual([]);
console.log(`${RELEASE} played ${played.join(" ")}, and this release went on offline: ${(await moves.allTextContents()).join(" ")}`);
await browser.close();
