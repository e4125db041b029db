import { openSync, readFileSync, writeSync } from "node:fs";
import { join } from "node:path";
import { Journal } from "../../../engine/classroom/tournament/mod.ts";
import { attempt } from "../errors.ts";

const FILE = ".played-1.log";

/** The journal in an output folder. Each match is on the disk as soon as it has finished. */
export function openJournal(folder: string): Journal {
  const path = join(folder, FILE);
  const file = attempt("write", path, () => openSync(path, "a"));
  return new Journal({
    read: () => attempt("read", path, () => readFileSync(path, "utf8")),
    append: (text) => attempt("write", path, () => writeSync(file, text)),
  });
}
