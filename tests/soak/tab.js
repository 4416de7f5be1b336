import { installProbe } from "./probe.js";
import { FILES } from "./samples.js";

/** @typedef {ReturnType<typeof installProbe>} Probe */

/** Generous, so that a busy machine fails nothing. */
export const PATIENCE_MS = 60_000;

/** One page of the app, with the probe in it. */
export class Tab {
  /** @type {import("./probe.js").View} What the page showed after the last action. */
  view = /** @type {any} */ (undefined);

  /**
   * @param {string} name
   * @param {import("@playwright/test").Page} page
   */
  constructor(name, page) {
    this.name = name;
    this.page = page;
  }

  /**
   * @param {string} address
   * @param {(report: import("./probe.js").Report) => void} onReport
   */
  async open(address, onReport) {
    await this.page.exposeFunction("soakReport", onReport);
    await this.page.addInitScript(installProbe, FILES);
    await this.page.goto(address);
    await this.started();
  }

  started() {
    return this.page.waitForFunction(() => document.querySelector("nav, [data-trouble]") !== null, null, { timeout: PATIENCE_MS });
  }

  /** @type {<Name extends keyof Probe>(name: Name, ...values: Parameters<Probe[Name]>) => Promise<Awaited<ReturnType<Probe[Name]>>>} */
  async ask(name, ...values) {
    // As JSON, which crosses several times faster than Playwright's own encoding.
    const answer = await this.page.evaluate(`Promise.resolve(soak.${name}(...${JSON.stringify(values)})).then(JSON.stringify)`);
    return answer && JSON.parse(answer);
  }

  /** Never a link of the navigation or a term in a sentence, which share names with controls. @param {RegExp} name */
  control(name) {
    return this.view.controls.findLast((control) => !control.isInNavigation && control.role !== "term" && name.test(control.name));
  }

  /** @param {RegExp} sentence */
  shows(sentence) {
    return this.view.paragraphs.some((paragraph) => sentence.test(paragraph));
  }

  /** The written moves in each item of a list. @param {RegExp} name */
  list(name) {
    return this.view.lists.find((list) => name.test(list.name))?.items ?? [];
  }
}
