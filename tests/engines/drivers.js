import { expect } from "@playwright/test";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { WebDriver } from "selenium-webdriver";
import { Executor, HttpClient } from "selenium-webdriver/http/index.js";
import { findFreePort } from "selenium-webdriver/net/portprober.js";
import { findChromium, findProgram, launchOptions } from "../support/browser.js";

const LOOPBACK = "127.0.0.1";

/** Each engine's WebDriver server, and what a session of it is asked for. */
export const ENGINES = {
  chromium: (port) => ({
    command: [findProgram(["chromedriver"]), `--port=${port}`],
    capabilities: {
      "goog:chromeOptions": {
        binary: findChromium(),
        // Chromium will not start as root with its sandbox.
        args: ["--headless", "--disable-component-update", ...launchOptions().args, ...(process.getuid?.() === 0 ? ["--no-sandbox"] : [])],
      },
    },
  }),
  firefox: (port) => ({
    command: [findProgram(["geckodriver"]), `--host=${LOOPBACK}`, `--port=${port}`],
    capabilities: { "moz:firefoxOptions": { binary: findProgram(["firefox-esr", "firefox"]), args: ["-headless"] } },
  }),
  webkit: (port) => ({
    // WebKitGTK has no headless mode.
    command: ["xvfb-run", "--auto-servernum", "--server-args=-screen 0 1400x1000x24", findProgram(["WebKitWebDriver"]), `--host=${LOOPBACK}`, `--port=${port}`],
    capabilities: {},
  }),
};

/** A browser with a new profile, and a way to end it. */
export async function startBrowser(engine) {
  const port = await findFreePort(LOOPBACK);
  const { command, capabilities } = ENGINES[engine](port);
  // In a group of its own, so that the browser and the display end with it.
  const server = spawn(command[0], command.slice(1), { detached: true, stdio: "ignore" });
  const ended = once(server, "exit");
  const endGroup = () => server.exitCode ?? server.signalCode ?? process.kill(-server.pid);
  process.once("exit", endGroup);

  const address = `http://${LOOPBACK}:${port}`;
  const isListening = () => fetch(`${address}/status`).then(({ ok }) => ok, () => false);
  await expect.poll(isListening, { message: `${command.join(" ")} listens`, timeout: 40_000 }).toBe(true);
  const driver = WebDriver.createSession(new Executor(new HttpClient(address)), capabilities);
  await driver.manage().window().setRect({ width: 1280, height: 900 });
  return {
    driver,
    async stop() {
      await driver.quit().finally(endGroup);
      process.off("exit", endGroup);
      await ended;
    },
  };
}
