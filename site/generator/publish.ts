// Copying a file into the site, with the files that it needs.
import { Parser } from "htmlparser2";
import type { Context } from "./context.ts";
import { replaceCssLinks, splitLink } from "./html.ts";
import { MARKDOWN } from "./page.ts";

/** Adds a file of the source folder to the site. A style sheet or an HTML file brings along what it loads. */
export function publish(path: string, context: Context): void {
  if (context.files.has(path)) return;
  const content = context.folder.read(path);
  context.files.set(path, content);
  const findLinks = /\.css$/i.test(path) ? linksOfCss : /\.html?$/i.test(path) ? linksOfHtml : undefined;
  for (const link of findLinks?.(new TextDecoder().decode(content)) ?? []) {
    // Such files are often a library's or a tool's, and name more than they come with. That stops no build.
    const needed = context.folder.find(splitLink(link, path)?.path ?? "");
    if (needed && !MARKDOWN.test(needed)) publish(needed, context);
  }
}

function linksOfCss(css: string): string[] {
  const links: string[] = [];
  replaceCssLinks(css, (link) => {
    links.push(link);
    return link;
  });
  return links;
}

/** What the page loads. Where its own links lead is not published: that may be meant to stay private. */
function linksOfHtml(html: string): string[] {
  const links: string[] = [];
  let openTag = "";
  new Parser({
    onopentag(tag, { src, poster, href, style = "" }) {
      openTag = tag;
      links.push(...[src, poster, tag === "link" ? href : ""].filter(Boolean), ...linksOfCss(style));
    },
    ontext(text) {
      if (openTag === "style") links.push(...linksOfCss(text));
    },
    onclosetag() {
      openTag = "";
    },
  }).end(html);
  return links;
}
