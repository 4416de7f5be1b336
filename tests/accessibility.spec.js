import { expect, test } from "./support/fixtures.js";
import { DIALOGS, SCREENS } from "./support/screens.js";

/** A 1280 × 800 window at 200%, a phone both ways up, and the narrowest phone. */
const SMALL_WINDOWS = [[640, 400], [360, 640], [640, 360], [320, 568]];

test.use({ reducedMotion: "reduce" });

async function expectUsableByAll(app) {
  for (const colorScheme of ["light", "dark"]) {
    await app.page.emulateMedia({ colorScheme });
    await app.expectAccessible();
  }
  for (const [width, height] of SMALL_WINDOWS) {
    await app.page.setViewportSize({ width, height });
    expect(await app.page.evaluate(outOfReach), `at ${width} × ${height}`).toEqual([]);
    expect(await app.page.evaluate(brokenWords), `at ${width} × ${height}`).toEqual([]);
  }
}

/** Runs in the page: the words that begin on one line and end on the next. */
function brokenWords() {
  const [texts, range, broken] = [document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT), new Range(), []];
  for (let text; (text = texts.nextNode()); ) {
    for (const { 0: word, index } of text.data.matchAll(/\p{L}+/gu)) {
      range.setStart(text, index);
      range.setEnd(text, index + word.length);
      if (new Set([...range.getClientRects()].map(({ top }) => top)).size > 1) broken.push(word);
    }
  }
  return broken;
}

/** Runs in the page: whatever scrolls sideways, and the controls that no scrolling brings into view. */
function outOfReach() {
  const front = [...document.querySelectorAll(":modal")].at(-1) ?? document.body;
  const wide = [document.documentElement, document.querySelector("main"), front].filter((box) => box.scrollWidth > box.clientWidth);
  const controls = front.querySelectorAll("a, input, select, textarea, button:not([tabindex='-1'])");
  const lost = [...controls].filter((control) => {
    if (!control.checkVisibility({ visibilityProperty: true })) return false;
    control.scrollIntoView({ block: "center", inline: "center" });
    const { x, y, width, height } = control.getClientRects()[0];
    const hit = document.elementFromPoint(x + width / 2, y + height / 2);
    return !hit || !(control.contains(hit) || hit.closest(".notice, .fork, .answer"));
  });
  return [...wide, ...lost].map((element) => element.cloneNode().outerHTML + element.textContent.trim().slice(0, 12));
}

for (const [name, reach] of Object.entries(SCREENS)) {
  test(`the screen "${name}" passes axe in both themes, and fits small windows`, async ({ app }) => {
    await reach(app);
    await expectUsableByAll(app);
  });
}

for (const [name, open] of Object.entries(DIALOGS)) {
  test(`the dialog "${name}" does too, and keeps and returns the focus`, async ({ app, page }) => {
    await open(app);
    await expect(page.locator("dialog:focus-within")).toHaveCount(1);
    await expectUsableByAll(app);
    await page.keyboard.press("Escape");
    await expect(app.dialog).toHaveCount(0);
    await expect(page.locator("main :is(button, input):focus")).toHaveCount(1);
  });
}

test("in forced colours, each state still has a look of its own", async ({ app, page }) => {
  await page.emulateMedia({ forcedColors: "active" });
  await app.open();
  await app.newGame({ choices: ["Two players", "10+0 Rapid"] });
  await app.type("e4", "e5");
  const look = (selector) =>
    page.locator(selector).first().evaluate((element) => {
      const { borderColor, borderWidth, outlineStyle, backgroundColor } = getComputedStyle(element);
      return [borderColor, borderWidth, outlineStyle, backgroundColor.replace(/.*, 0\)/, "none")];
    });
  for (const [kind, state] of [[".clock", ".running"], [".move", "[aria-current]"], [".navigation a", "[aria-current]"], [".square", ".dark"]]) {
    expect(await look(kind + state), kind).not.toEqual(await look(`${kind}:not(${state})`));
  }
});
