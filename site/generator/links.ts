import { posix } from "node:path";
import { ASSETS, type Context } from "./context.ts";
import { href } from "./html.ts";
import { MARKDOWN, type Page, report } from "./page.ts";

const ELSEWHERE = /^([a-z][a-z\d+.-]+:|\/\/)/i;

/** Turns a link as it is written into one that works in the site, and reports it if it leads nowhere. */
export function resolveLink(link: string, page: Page, line: number, context: Context): string {
  if (ELSEWHERE.test(link) && !link.startsWith("file:")) return link;
  const [, written, query = "", hash = ""] = /^([^?#]*)(\?[^#]*)?(#.*)?$/s.exec(link)!;
  const path = decode(written).replaceAll("\\", "/");
  const wanted = posix.join(path.startsWith("/") ? "." : posix.dirname(page.path), path);
  const target = path ? findPage(wanted, context) : page;
  if (target) {
    if (hash.length > 1) page.anchorLinks.push({ page: target.path, id: decode(hash.slice(1)), line });
    return (path && href(page.url, target.url)) + query + hash;
  }
  const file = context.folder.find(wanted), asset = `${ASSETS}/${posix.basename(path)}`;
  if (file && !MARKDOWN.test(file)) {
    if (!context.files.has(file)) context.files.set(file, context.folder.read(file));
    return href(page.url, file) + query + hash;
  }
  if (context.files.has(asset)) return href(page.url, asset) + query + hash;
  const why = file ? "is a draft" : wanted.startsWith("..") ? "is outside the site's folder" : "does not exist";
  report(page, line, `broken link: "${path}" ${why}`);
  return link;
}

function findPage(path: string, { folder, pages }: Context): Page | undefined {
  const stem = path.replace(/\.html$/, ".md");
  for (const guess of [path, stem, `${path}.md`, posix.join(path, "index.md"), posix.join(path, "README.md")]) {
    const found = folder.find(guess) ?? guess;
    if (pages.has(found)) return pages.get(found);
    if (folder.find(guess)) return;
  }
}

function decode(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    return text; // It has a plain percent sign.
  }
}

/** Reports the page's links to headings that are not there. */
export function checkAnchors(page: Page, { pages }: Context): void {
  for (const { page: path, id, line } of page.anchorLinks) {
    if (id !== "top" && !pages.get(path)!.ids.has(id)) report(page, line, `broken link: ${path} has no "#${id}"`);
  }
}
