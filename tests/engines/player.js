import { expect } from "@playwright/test";
import { Button, Key } from "selenium-webdriver";

/** The app or an embedded board, handled through WebDriver with the real pointer and keyboard. */
export class Player {
  /** `host` selects the element whose shadow root holds the board, if one does. */
  constructor(driver, host = null) {
    this.driver = driver;
    this.host = host;
  }

  /** Runs `read` in the page, on the elements that match. */
  #read(selector, read, ...values) {
    const root = "(arguments[0] ? document.querySelector(arguments[0])?.shadowRoot : document)";
    const script = `return (${read})(Array.from(${root}?.querySelectorAll(arguments[1]) ?? []), ...arguments[2]);`;
    return this.driver.executeScript(script, this.host, selector, values);
  }

  /** For `expect.poll`. */
  texts(selector) {
    return () => this.#read(selector, (found) => found.map((element) => element.textContent.trim()));
  }

  /** `holds("e4, white pawn", "e2, empty")` */
  async holds(...labels) {
    const shown = () => this.#read("[data-square]", (squares) => squares.map((square) => square.getAttribute("aria-label")));
    await expect.poll(shown).toEqual(expect.arrayContaining(labels));
  }

  /** The middle of the last element that matches and has that name, once there is one. */
  async #centre(selector, name = "") {
    function find(found, name) {
      const element = found.findLast((element) => (element.getAttribute("aria-label") ?? element.textContent).trim().startsWith(name));
      element?.scrollIntoView({ block: "nearest" });
      const box = element?.getBoundingClientRect();
      return box ? { x: Math.round(box.x + box.width / 2), y: Math.round(box.y + box.height / 2), duration: 0 } : null;
    }
    let centre;
    await expect.poll(async () => (centre = await this.#read(selector, find, name)), { message: `${selector} ${name}` }).not.toBeNull();
    return centre;
  }

  async #clickOn(selector, name) {
    await this.driver.actions({ async: true }).move(await this.#centre(selector, name)).press().release().perform();
  }

  async click(...squares) {
    for (const square of squares) await this.#clickOn(`[data-square=${square}]`);
  }

  async drag(from, to, button = Button.LEFT) {
    const [start, end] = [await this.#centre(`[data-square=${from}]`), await this.#centre(`[data-square=${to}]`)];
    const halfway = { ...start, x: (start.x + end.x) >> 1, y: (start.y + end.y) >> 1 };
    await this.driver.actions({ async: true }).move(start).press(button).move(halfway).move(end).release(button).perform();
  }

  /** Each is the start of the name of a button, a link, a switch or a radio button. */
  async press(...names) {
    for (const name of names) await this.#clickOn("button, a, label", name);
  }

  async type(...entries) {
    for (const entry of entries) {
      await this.#clickOn("input", "Move or command");
      await this.driver.actions({ async: true }).sendKeys(entry, Key.ENTER).perform();
    }
  }

  /** From within the page: geckodriver's own refresh bypasses the service worker. */
  async reload() {
    await this.driver.executeScript("window.isOld = true; setTimeout(() => location.reload());");
    await expect.poll(() => this.driver.executeScript("return window.isOld ?? false").catch(() => true)).toBe(false);
  }
}
