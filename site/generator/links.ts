import { posix } from "node:path";
import { ASSETS, type Context } from "./context.ts";
import { href, splitLink } from "./html.ts";
import { MARKDOWN, type Page, report } from "./page.ts";
import { publish } from "./publish.ts";

/** Turns a link as it is written into one that works in the site, and reports it if it leads nowhere. */
export function resolveLink(link: string, page: Page, line: number, context: Context): string {
  const parts = splitLink(link, page.path);
  if (!parts) return link;
  const { written, path, suffix, anchor } = parts;
  const target = written ? findPage(path, context) : page;
  if (target) {
    if (anchor) page.anchorLinks.push({ page: target.path, id: anchor, line });
    return (written && href(page.url, target.url)) + suffix;
  }
  const file = context.folder.find(path) ?? context.folder.find(posix.join(path, "index.html"));
  if (file && !MARKDOWN.test(file)) {
    publish(file, context);
    return href(page.url, file) + suffix;
  }
  const asset = `${ASSETS}/${posix.basename(path)}`;
  if (context.files.has(asset)) return href(page.url, asset) + suffix;
  report(page, line, `broken link: "${written}" ${file ? "is a draft" : whyMissing(path, context)}`);
  return link;
}

function whyMissing(path: string, { folder }: Context): string {
  if (path.startsWith("..")) return "is outside the site's folder";
  const prefix = posix.join(path, "/");
  const isFolder = folder.paths.some((each) => each.startsWith(prefix));
  return isFolder ? "is a folder with no index.md or index.html; link to its files" : "does not exist";
}

function findPage(path: string, { folder, pages }: Context): Page | undefined {
  const stem = path.replace(/\.html$/, ".md");
  for (const guess of [path, stem, `${path}.md`, posix.join(path, "index.md"), posix.join(path, "README.md")]) {
    const file = folder.find(guess);
    // A generated page has no file, and a file that is no page ends the search.
    if (file || pages.has(guess)) return pages.get(file ?? guess);
  }
}

/** Reports the page's links to headings that are not there. */
export function checkAnchors(page: Page, { pages }: Context): void {
  for (const { page: path, id, line } of page.anchorLinks) {
    // With an equals sign it is a script's parameter, as in a lab's share link.
    if (id === "top" || id.includes("=") || pages.get(path)!.ids.has(id)) continue;
    report(page, line, `broken link: ${path} has no "#${id}"`);
  }
}
