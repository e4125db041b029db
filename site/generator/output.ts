// Writing a site into a folder that may hold other people's files too.
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, rmdirSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import type { Files } from "./context.ts";
import { SiteError } from "./problems.ts";

/** Lists the files that the last build wrote, with their hashes. */
export const LEDGER = ".critter-world-site.json";

/** Writes the files. It replaces and removes only what an earlier build wrote, and removes it only if unchanged. */
export function writeSite(out: string, files: Files): void {
  const before = readLedger(out);
  const after = new Map([...files].map(([path, content]) => [path, hash(content)]));
  const onDisk = (path: string): string | undefined =>
    existsSync(join(out, path)) ? hash(readFileSync(join(out, path))) : undefined;
  const changed: string[] = [];
  const inTheWay: string[] = [];
  for (const [path, wanted] of after) {
    const found = onDisk(path);
    const isTheirs = found !== undefined && !before.has(path);
    // The user's own copy of the same file stays theirs.
    if (isTheirs && found === wanted) after.delete(path);
    else if (isTheirs) inTheWay.push(path);
    else if (found !== wanted) changed.push(path);
  }
  if (inTheWay.length) {
    throw new SiteError(
      `${join(out, inTheWay[0])} is in the way, and this command did not write it. Move it, or choose another --out.`,
    );
  }
  // If the build breaks off, the next one must know these files as its own.
  writeLedger(out, new Map([...before, ...after]));
  for (const [path, written] of before) if (!files.has(path) && onDisk(path) === written) remove(out, path);
  for (const path of changed) {
    mkdirSync(dirname(join(out, path)), { recursive: true });
    writeFileSync(join(out, path), files.get(path)!);
  }
  writeLedger(out, after);
}

function hash(content: Uint8Array | string): string {
  return createHash("sha256").update(content).digest("base64url");
}

function remove(out: string, path: string): void {
  rmSync(join(out, path));
  for (let folder = dirname(path); folder !== "." && !readdirSync(join(out, folder)).length; folder = dirname(folder)) {
    rmdirSync(join(out, folder));
  }
}

function readLedger(out: string): Map<string, string> {
  const file = join(out, LEDGER);
  if (!existsSync(file)) return new Map();
  try {
    const { version, files } = JSON.parse(readFileSync(file, "utf8"));
    if (version !== 1) throw new Error(`version ${version}`);
    return new Map(Object.entries<string>(files).filter(([path]) => !path.split(/[/\\]/).includes("..")));
  } catch (cause) {
    throw new SiteError(`${file} is damaged, or from a newer critter-world. Choose another --out.`, { cause });
  }
}

function writeLedger(out: string, files: Map<string, string>): void {
  mkdirSync(out, { recursive: true });
  writeFileSync(join(out, LEDGER), JSON.stringify({ version: 1, files: Object.fromEntries(files) }, null, 1));
}
