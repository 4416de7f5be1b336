import { chromium } from "@playwright/test";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

/** Where these programs would be on the path, the first one's places first. @param {string[]} names */
function placesOf(names) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name)));
}

/** The path of the first of these that is installed. @param {string[]} names */
export function findProgram(names) {
  const found = placesOf(names).find((path) => existsSync(path));
  if (!found) throw new Error(`${names[0]} is not on the path. \`cargo xtask test --all-browsers\` sets it up.`);
  return found;
}

/** The path of a Chromium: the one in `CHROMIUM`, the system's, or Playwright's own. */
export function findChromium() {
  // The headless shell comes first: it opens a page with a fraction of the work.
  const names = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome", "chrome.exe"];
  const found = [
    process.env.CHROMIUM,
    ...placesOf(names),
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    chromium.executablePath(),
  ].find((path) => path && existsSync(path));
  if (!found) throw new Error("No Chromium was found. Install it, or set CHROMIUM to its path.");
  return found;
}

export function launchOptions() {
  return { executablePath: findChromium(), args: ["--disable-gpu", "--disable-quic"] };
}

export function launch() {
  return chromium.launch(launchOptions());
}
