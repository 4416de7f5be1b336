import { chromium } from "@playwright/test";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

/** The path of a Chromium: the one in `CHROMIUM`, the system's, or Playwright's own. */
export function findChromium() {
  const folders = (process.env.PATH ?? "").split(delimiter);
  // The headless shell comes first: it opens a page with a fraction of the work.
  const names = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome", "chrome.exe"];
  const onPath = names.flatMap((name) => folders.map((folder) => join(folder, name)));
  const found = [
    process.env.CHROMIUM,
    ...onPath,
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
