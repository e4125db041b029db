import { execSync } from "node:child_process";
import { Failure } from "../errors.ts";

/** An older Deno does not count a process's processor time as the watchdog needs, so a loop would hang the command. */
export const MIN_DENO = "2.9";

const NO_DENO = "users' code runs in Deno, which is not installed: get it with `npm install --global deno`";
/** Through a shell, since on Windows npm installs only a `deno.cmd`. */
const ASK = 'deno eval "console.log(JSON.stringify([Deno.version.deno, Deno.execPath()]))"';

let found: string | undefined;

/** @throws {Failure} if this version of Deno is too old. */
export function checkVersion(version: string): void {
  if (version.localeCompare(MIN_DENO, "en", { numeric: true }) >= 0) return;
  throw new Failure(
    `this needs Deno ${MIN_DENO} or later, not ${version}: run \`deno upgrade\` or \`npm install --global deno\``,
  );
}

/**
 * The path of Deno's own executable. A script that starts it would be ended in its place, and leave it running.
 * @throws {Failure} if there is none, or it is too old.
 */
export function findDeno(): string {
  found ??= "Deno" in globalThis ? Deno.execPath() : askDeno();
  return found;
}

export function hasDeno(): boolean {
  try {
    return Boolean(findDeno());
  } catch {
    return false;
  }
}

function askDeno(): string {
  let answer: string[];
  try {
    answer = JSON.parse(execSync(ASK, { encoding: "utf8", stdio: "pipe" }));
  } catch {
    throw new Failure(NO_DENO);
  }
  const [version, path] = answer;
  checkVersion(version);
  return path;
}
