// What a command costs, by GNU time. Processor time is steady on a machine that is doing other work.
import { spawnSync } from "node:child_process";
import { closeSync, openSync, readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";

export const RUKH = fileURLToPath(new URL("../../target/release/rukh", import.meta.url));

/**
 * Runs a command with its output in a file.
 * @param {string[]} command
 * @param {string} path
 */
export function measure(command, path) {
  const [output, report] = [openSync(path, "w"), `${path}.time`];
  const options = ["--quiet", "--format=%U %S %M", `--output=${report}`];
  const { status, error } = spawnSync("time", [...options, ...command], { stdio: ["ignore", output, "ignore"] });
  closeSync(output);
  if (error) throw new Error("GNU time was not found. Install it, as with `apt-get install time`.");
  const [user, system, kilobytes] = readFileSync(report, "utf8").split(" ").map(Number);
  return { status, seconds: user + system, megabytes: kilobytes / 1024 };
}
