import { defineConfig } from "@playwright/test";
import { launchOptions } from "./tests/support/browser.js";

export default defineConfig({
  testDir: "tests",
  fullyParallel: true,
  workers: 2,
  forbidOnly: Boolean(process.env.CI),
  reporter: "list",
  // Generous, so that a busy machine fails nothing: speed is the benchmarks' matter.
  timeout: 120_000,
  expect: { timeout: 20_000 },
  use: {
    launchOptions: launchOptions(),
    viewport: { width: 1280, height: 800 },
    actionTimeout: 20_000,
    // Only the offline tests want the whole app downloaded behind their backs.
    serviceWorkers: "block",
  },
});
