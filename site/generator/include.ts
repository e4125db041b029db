// Files whose text becomes part of a page.
import { existsSync, readFileSync, statSync } from "node:fs";
import { isAbsolute, posix, relative, resolve } from "node:path";
import type { Context } from "./context.ts";
import { toText } from "./folder.ts";
import type { Page } from "./page.ts";

/**
 * The text for a fence's `include=`. `./a` and `../a` start from the page, and `/a` from the include root. A bare `a`
 * may be in either place, but not in both: the wrong one could be a solution.
 */
export function readIncluded(written: string, page: Page, context: Context): string {
  const path = written.replaceAll("\\", "/");
  const beside = resolve(context.folder.root, posix.dirname(page.path), `./${path}`);
  const fromRoot = resolve(context.includeRoot, `./${path}`);
  const places = /^\.\.?\//.test(path) ? [beside] : path.startsWith("/") ? [fromRoot] : [beside, fromRoot];
  const found = [...new Set(places.flatMap((place) => locate(place, context) ?? []))];
  if (found.length === 1) return toText(readFileSync(found[0]));
  if (found.length > 1) {
    throw new Error(
      `cannot include "${path}": there are two. Write "./${path}" for the one beside the page, or "/${path}"`,
    );
  }
  const isInside = places.some((place) => isWithin(context.includeRoot, place));
  throw new Error(`cannot include "${path}": ${isInside ? "there is no such file" : "it is outside the site"}`);
}

/** The text of the file at a path within the source folder, or one that leaves it for the include root. */
export function readSource(path: string, context: Context): string | undefined {
  const file = locate(resolve(context.folder.root, path), context);
  return file && toText(readFileSync(file));
}

function locate(place: string, { folder, includeRoot }: Context): string | undefined {
  const listed = folder.find(relative(folder.root, place).replaceAll("\\", "/"));
  if (listed) return resolve(folder.root, listed);
  return isWithin(includeRoot, place) && existsSync(place) && statSync(place).isFile() ? place : undefined;
}

function isWithin(folder: string, path: string): boolean {
  const way = relative(folder, path);
  return !/^\.\.($|[/\\])/.test(way) && !isAbsolute(way);
}
