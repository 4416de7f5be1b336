import { mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { App, test as base } from "./fixtures.js";
import { serve } from "./server.js";

/** One element, handled as the app is. */
export class Board extends App {
  constructor(page, element) {
    super(element);
    this.page = page;
    this.element = element;
  }

  square(name) {
    return this.element.locator(`[data-square=${name}]`);
  }

  button(name) {
    return this.element.getByRole("button", { name, exact: true });
  }

  position() {
    return this.element.evaluate((element) => element.position);
  }

  set(name, value) {
    return this.element.evaluate((element, pair) => element.setAttribute(...pair), [name, value]);
  }
}

/** The least that a host page must allow, as docs/embedding.md gives it. */
export const hostPolicy = (origin) =>
  `default-src 'none'; script-src ${origin} 'wasm-unsafe-eval'; connect-src ${origin}; worker-src blob:`;

export const test = base.extend({
  /** The release, on an origin that other sites may load scripts from. */
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  rukh: async ({}, use) => {
    const rukh = await serve({ headers: { "Access-Control-Allow-Origin": "*" } });
    await use(rukh);
    await rukh.stop();
  },

  /** A second origin. It asks for `app`, which fails the test on a panic or a policy violation. */
  blog: async ({ app: { page }, rukh }, use, info) => {
    const folder = info.outputPath("blog");
    await mkdir(folder, { recursive: true });
    const headers = {};
    const blog = await serve({ folders: { "/blog/": folder }, headers });
    await page.addInitScript(() => {
      window.heard = [];
      for (const type of ["rukh-move", "rukh-end", "rukh-error"]) {
        document.addEventListener(type, ({ target, detail }) => window.heard.push({ type, id: target.id, ...detail }));
      }
    });
    const script = `<script src="${rukh.url}embed.js" async></script>`;
    await use({
      headers,
      file: (name, content) => writeFile(join(folder, name), content),
      async post(body, head = script) {
        const start = `<!doctype html><html lang="en"><meta charset="utf-8"><title>Post</title>`;
        await writeFile(join(folder, "index.html"), `${start}${head}<main><h1>Post</h1>${body}</main>`);
        await page.goto(blog.url);
      },
      script,
      board: (index = 0) => new Board(page, page.locator("rukh-chess").nth(index)),
      heard: (type) => page.evaluate((type) => window.heard.filter((event) => event.type === `rukh-${type}`), type),
    });
    await blog.stop();
  },
});
