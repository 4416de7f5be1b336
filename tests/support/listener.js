import { expect } from "@playwright/test";

const MOST_TABS = 80;

/** A player with a keyboard and an ear: no pointer, and only what live regions say. */
export class Listener {
  #heardUpTo = 0;

  /** Call before the page is opened. */
  static async on(page) {
    await page.addInitScript(noteWhatIsSaid);
    return Object.assign(new Listener(), { page });
  }

  /** Waits for words that come after the last ones heard. */
  async hears(words) {
    const since = () => this.page.evaluate((from) => window.said.slice(from), this.#heardUpTo);
    const matches = (said) => (typeof words === "string" ? said.includes(words) : words.test(said));
    await expect(async () => {
      const said = await since();
      expect(said.some(matches), `${words} among ${JSON.stringify(said)}`).toBe(true);
      this.#heardUpTo += said.findIndex(matches) + 1;
    }).toPass({ timeout: 60_000, intervals: [50] });
  }

  async tabsTo(role, name) {
    const focused = this.page.getByRole(role, { name }).and(this.page.locator(":focus"));
    await this.page.getByRole(role, { name }).first().waitFor();
    for (let presses = 0; presses < MOST_TABS && !(await focused.count()); presses++) await this.presses("Tab");
    await expect(focused).toHaveCount(1);
  }

  async activates(role, name) {
    await this.tabsTo(role, name);
    await this.presses("Enter");
  }

  async presses(...keys) {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  /** Types a move or a command, and listens for each answer in turn. */
  async asks(entry, ...answers) {
    await this.tabsTo("textbox", "Move or command");
    await this.page.keyboard.insertText(entry);
    await this.presses("Enter");
    for (const answer of answers) await this.hears(answer);
  }

  isOn(role, name) {
    return expect(this.page.getByRole(role, { name, exact: true })).toBeFocused();
  }
}

/** Runs in the page. As for a screen reader, a region is silent if it is new, or behind a modal dialog. */
function noteWhatIsSaid() {
  window.said = [];
  const observer = new MutationObserver((records) => {
    const added = records.flatMap((record) => [...record.addedNodes]);
    const modal = [...document.querySelectorAll(":modal")].at(-1);
    const isAudible = (region) =>
      region.matches?.("[aria-live]") && !added.some((node) => node.contains(region)) && (!modal || modal.contains(region));
    for (const region of [...new Set(records.map((record) => record.target))].filter(isAudible)) {
      const news = [...region.childNodes].filter((node) => added.includes(node));
      window.said.push(...news.map((node) => node.textContent).filter(Boolean));
    }
  });
  const watch = (root) => observer.observe(root, { childList: true, subtree: true });
  watch(document);
  const { attachShadow } = Element.prototype;
  Element.prototype.attachShadow = function (options) {
    const root = attachShadow.call(this, options);
    watch(root);
    return root;
  };
}
