// A lab's files go into its page, since a page that is opened from disk may not fetch them.
import { posix } from "node:path";
import type { Context } from "./context.ts";
import { escape } from "./escape.ts";
import { splitLink } from "./html.ts";
import { readSource } from "./include.ts";
import { resolveLink } from "./links.ts";
import { type Page, report } from "./page.ts";

/** The type of `<script>` child that stands for each of a lab's attributes. */
const SCRIPT_TYPES = { src: "text/critter", checks: "text/critter-checks" };
export type FileAttribute = keyof typeof SCRIPT_TYPES;
export const LAB_LINK = /[^\s,“”‘’]+/g;

/** One file as a child of a lab. `address` is where it is also published, by which its drafts are named. */
export function labScript(attribute: FileAttribute, name: string, text: string, address?: string): string {
  const source = address ? ` data-src="${escape(address)}"` : "";
  const code = text.replace(/<(?=\/script|!--)/gi, "<\\");
  return `<script type="${SCRIPT_TYPES[attribute]}" filename="${escape(name)}"${source}>${code}</script>`;
}

/** The children that take the place of a lab's `src` or `checks`. Undefined if one of the files is on another site. */
export function inlineFiles(
  attribute: FileAttribute,
  value: string,
  page: Page,
  line: number,
  context: Context,
): string | undefined {
  const links = value.match(LAB_LINK) ?? [];
  if (links.some((link) => !splitLink(link, page.path))) return undefined;
  return links.map((link) => {
    const { path } = splitLink(link, page.path)!;
    try {
      const text = readSource(path, context);
      // A file outside the source folder has no address in the site. One that is missing is reported as a link is.
      const address = text !== undefined && path.startsWith("..") ? link : resolveLink(link, page, line, context);
      return labScript(attribute, posix.basename(context.folder.find(path) ?? path), text ?? "", address);
    } catch (error) {
      report(page, line, `${link}: ${(error as Error).message}`);
      return "";
    }
  }).join("");
}
