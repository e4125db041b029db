// The disk as a tree of entries, which is what the engine reads submissions and assignments from.
import { readdirSync, readFileSync, statSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import {
  type Entry,
  type FolderEntry,
  isFolder,
  ReadError,
  readSubmissions,
  type Submission,
} from "../../../engine/classroom/submissions/mod.ts";
import { attempt, reasonOf } from "../errors.ts";
import { isOutputFolder } from "../output/folder.ts";

/**
 * The file or folder at a path. Links within it are left out: one could lead to a rival's code, or to any file.
 * @throws {Failure} if there is none.
 */
export function entryAt(path: string): Entry {
  return attempt("read", path, () => toEntry(path));
}

/** Like `entryAt`, for what staff made: links directly in it are followed, and the command's own paths left out. */
export function classAt(path: string, except: (string | undefined)[] = []): Entry {
  const root = entryAt(path);
  if (!isFolder(root)) return root;
  const own = new Set(except.map((each) => each && resolve(each)));
  const paths = attempt("read", path, () => readdirSync(path)).map((name) => resolve(path, name));
  const entries = paths.filter((each) => !own.has(each) && !isOutputFolder(each)).map(entryOrBrokenLink);
  return { name: path, list: () => Promise.resolve(entries) };
}

/** Reads the submissions in a folder or a zip archive, as `classAt` sees it. */
export async function readClassAt(path: string, except?: (string | undefined)[]): Promise<Submission[]> {
  return await readSubmissions(classAt(path, except));
}

function toEntry(path: string): Entry {
  const name = basename(resolve(path));
  const stats = statSync(path);
  if (stats.isDirectory()) return { name, list: () => reading(() => listFolder(path)) };
  return { name, size: stats.size, read: () => reading(() => readFileSync(path)) };
}

function entryOrBrokenLink(path: string): Entry {
  try {
    return toEntry(path);
  } catch (error) {
    return { name: basename(path), list: () => Promise.reject(new ReadError(reasonOf(error))) } satisfies FolderEntry;
  }
}

function listFolder(path: string): Entry[] {
  const found = readdirSync(path, { withFileTypes: true }).filter((each) => each.isDirectory() || each.isFile());
  return found.map(({ name }) => toEntry(join(path, name)));
}

function reading<Result>(action: () => Result): Promise<Result> {
  return Promise.resolve().then(action).catch((error) => {
    throw new ReadError(reasonOf(error));
  });
}
