import { createHash } from "node:crypto";
import { cp, readFile, readdir, rename, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { DIST } from "./server.js";

const digest = (content) => createHash("sha256").update(content).digest("hex").slice(0, 16);

export async function copyRelease(folder) {
  await cp(DIST, folder, { recursive: true });
  return folder;
}

/**
 * Turns a copy of the release into the next one, as the build would: the hashed file that `pattern`
 * matches gains `addition` and a new name, the files in `namedIn` follow, and so does sw.js.
 */
export async function nextRelease(folder, pattern, addition, namedIn = ["index.html", "notices.html"]) {
  const read = (name) => readFile(join(folder, name), "utf8");
  const before = (await readdir(folder)).find((name) => pattern.test(name));
  const content = (await read(before)) + addition;
  const after = before.replace(/[0-9a-f]{16}/, digest(content));
  await rm(join(folder, before));
  await writeFile(join(folder, after), content);

  let worker = (await read("sw.js")).replaceAll(before.match(/[0-9a-f]{16}/)[0], digest(content));
  for (const name of namedIn) {
    const old = await read(name);
    await writeFile(join(folder, name), old.replace(before, after));
    worker = worker.replace(digest(old), digest(await read(name)));
  }
  // A browser may ask for it at any moment, and must not get half.
  await writeFile(join(folder, "sw.next"), worker.replace(/"id": "\w+"/, `"id": "${digest(worker)}"`));
  await rename(join(folder, "sw.next"), join(folder, "sw.js"));
  return after;
}
