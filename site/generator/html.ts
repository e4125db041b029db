import { posix } from "node:path";

export { escape } from "./escape.ts";

/** The relative URL from one file of the site to another, so that the site works under any path. */
export function href(from: string, to: string): string {
  return posix.relative(posix.dirname(`/${from}`), `/${to}`).split("/").map(encodeURIComponent).join("/");
}

export function countLines(text: string): number {
  return text.split("\n").length - 1;
}
