// Playwright only runs these tests. Its own Firefox and WebKit are patched builds, so WebDriver drives the system's.
import { defineConfig } from "@playwright/test";
import { ENGINES } from "./drivers.js";

export default defineConfig({
  testMatch: "scenarios.js",
  outputDir: "../../test-results/engines",
  workers: 1,
  forbidOnly: Boolean(process.env.CI),
  reporter: "list",
  timeout: 180_000,
  expect: { timeout: 40_000 },
  projects: Object.keys(ENGINES).map((name) => ({ name })),
});
