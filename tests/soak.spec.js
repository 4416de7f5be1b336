import { test } from "@playwright/test";
import { soak } from "./soak/run.js";

test("a random user meets no panic, stale move, lost game or leak", async ({ browser }) => {
  test.slow();
  await soak(browser, { seed: 1, actions: 240 });
});
