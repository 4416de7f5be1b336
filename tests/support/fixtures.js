import AxeBuilder from "@axe-core/playwright";
import { test as base, expect } from "@playwright/test";
import { STRICT_POLICY, collectFaults } from "./faults.js";
import { serve } from "./server.js";

export { STRICT_POLICY, expect };

/** The app, as a player handles it. */
export class App {
  constructor(page, url) {
    this.page = page;
    this.url = url;
    this.box = page.getByRole("textbox", { name: "Move or command" });
    this.log = page.getByRole("log");
    this.status = page.locator(".status");
    this.notice = page.locator(".notice");
    this.moves = page.locator(".move");
    this.dialog = page.getByRole("dialog");
  }

  async open(route = "", settings = undefined) {
    if (settings) {
      await this.page.addInitScript(
        ([key, value]) => localStorage.getItem(key) ?? localStorage.setItem(key, value),
        [`rukh:${new URL(this.url).pathname}:settings`, JSON.stringify({ version: 1, ...settings })],
      );
    }
    await this.page.goto(this.url + route);
    await this.page.getByRole("navigation").first().waitFor();
  }

  square(name) {
    return this.page.locator(`[data-square=${name}]`);
  }

  /** `holds("e4, white pawn", "e2, empty")` */
  async holds(...labels) {
    for (const label of labels) await expect(this.square(label.slice(0, 2))).toHaveAttribute("aria-label", label);
  }

  async centre(name) {
    const { x, y, width, height } = await this.square(name).boundingBox();
    return { x: x + width / 2, y: y + height / 2 };
  }

  /** By place, as a person clicks, and not by element. */
  async click(...squares) {
    for (const square of squares) {
      const { x, y } = await this.centre(square);
      await this.page.mouse.click(x, y);
    }
  }

  async drag(from, to, button = "left") {
    const [start, end] = [await this.centre(from), await this.centre(to)];
    await this.page.mouse.move(start.x, start.y);
    await this.page.mouse.down({ button });
    await this.page.mouse.move(end.x, end.y, { steps: 3 });
    await this.page.mouse.up({ button });
  }

  async type(...entries) {
    for (const entry of entries) {
      await this.box.fill(entry);
      await this.box.press("Enter");
    }
  }

  button(name) {
    return this.page.getByRole("button", { name, exact: true });
  }

  /** In the open dialog, if there is one. */
  async press(name) {
    await this.button(name).last().click();
  }

  /** `choices` are the labels of radio buttons, and `fields` the texts for labelled fields. */
  async newGame({ choices = [], fen = undefined, fields = {} } = {}) {
    await this.type("new");
    for (const name of fen ? [...choices, "FEN Any position"] : choices) {
      await this.dialog.getByRole("radio", { name, exact: true }).check();
    }
    if (fen) await this.dialog.getByLabel("Position, as a FEN").fill(fen);
    for (const [label, text] of Object.entries(fields)) await this.dialog.getByLabel(label).fill(text);
    await this.press("Start game");
    await expect(this.dialog).toHaveCount(0);
  }

  twoPlayers(fen = undefined) {
    return this.newGame({ choices: ["Two players", "Face to face"], fen });
  }

  async expectAccessible() {
    const { violations } = await new AxeBuilder({ page: this.page }).analyze();
    expect(violations.map(({ id, nodes }) => `${id}: ${nodes.map((node) => node.html).join(" ")}`)).toEqual([]);
  }
}

export const test = base.extend({
  site: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const site = await serve({ headers: { "Content-Security-Policy": STRICT_POLICY } });
      await use(site);
      await site.stop();
    },
    { scope: "worker" },
  ],

  /** Also fails the test on a panic, an uncaught error, a policy violation or an outside request. */
  app: async ({ page, context, site }, use) => {
    const faults = collectFaults(context);
    await use(new App(page, site.url));
    expect(faults).toEqual([]);
  },
});
