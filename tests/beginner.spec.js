import { expect, test } from "./support/fixtures.js";

test("the first screen leads to the rules, until a move is made", async ({ app, page }) => {
  await app.open();
  const welcome = page.getByRole("link", { name: "New to chess?" });
  await welcome.click();
  await expect(page.getByRole("link", { name: /^Begin/ })).toBeVisible();
  await page.goBack();
  await app.type("e4");
  await expect(welcome).toHaveCount(0);
});

test("a term in a hint gives its meaning, and leads to its lesson", async ({ app, page }) => {
  await app.open();
  await app.twoPlayers("r3k3/7p/8/3N4/8/8/P7/4K3 w - - 0 1");
  await app.press("Hint");
  await expect(app.status).toHaveText("Look for a fork.");
  await expect(page.getByRole("button", { name: "fork" })).toHaveAttribute("aria-haspopup", "dialog");
  await app.press("fork");
  await expect(app.dialog).toContainText("One piece attacks two at once");
  await app.dialog.getByRole("link", { name: "Take the lesson" }).click();
  await expect(page).toHaveURL(/#\/learn\/fork\/1$/);
  await expect(app.dialog).toHaveCount(0);
});

test("a term is explained over another dialog, which stays open", async ({ app, page }) => {
  await app.open();
  await app.press("New game");
  await app.press("rating");
  await expect(page.getByRole("dialog", { name: "Rating" })).toContainText("A number for playing strength");
  await page.keyboard.press("Escape");
  await expect(page.getByRole("dialog", { name: "New game" }).getByRole("button", { name: "rating" })).toBeFocused();
});

test("the terms follow the language", async ({ app, page }) => {
  await app.open("#/settings");
  await page.getByRole("radio", { name: "Tiếng Việt" }).check();
  await page.getByRole("link", { name: "Học", exact: true }).click();
  await page.getByRole("link", { name: "Thuật ngữ cờ vua" }).click();
  await expect(page.getByRole("term").filter({ hasText: "Đòn đôi" })).toBeVisible();
});
