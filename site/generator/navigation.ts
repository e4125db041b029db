import { escape } from "./escape.ts";
import { href } from "./html.ts";
import type { Page } from "./page.ts";

/** A larger site lists only the pages near the present one, or its size would grow with the square of its pages. */
const MOST_LISTED = 80;
const collator = new Intl.Collator("en", { numeric: true });

/** Reading order: the home page, then section by section. `sections` come first, in that order. */
export function inReadingOrder(pages: Page[], sections: readonly string[]): Page[] {
  function rank({ url, section }: Page): number {
    if (url === "index.html") return -2;
    if (!section) return -1;
    return sections.includes(section) ? sections.indexOf(section) : sections.length;
  }
  const isIndex = ({ url }: Page): number => Number(url.endsWith("/index.html"));
  return pages.toSorted((a, b) =>
    rank(a) - rank(b) || collator.compare(a.section, b.section) || isIndex(b) - isIndex(a) || a.order - b.order ||
    collator.compare(a.path, b.path)
  );
}

/** Lists of links to `pages`, a list a section, as seen from the page at `from`. */
export function listPages(pages: Page[], from: string): string {
  return [...Map.groupBy(pages, ({ section }) => section)].map(([section, members]) => {
    const links = members.map(({ url, title }) =>
      `<li><a href="${href(from, url)}"${url === from ? ' aria-current="page"' : ""}>${escape(title)}</a></li>`
    );
    return `<div class="section">${section && `<p>${escape(section)}</p>`}<ul>${links.join("")}</ul></div>`;
  }).join("\n");
}

export function needsContents(pageCount: number): boolean {
  return pageCount > MOST_LISTED;
}

export function sidebar(pages: Page[], index: number, contents?: Page): string {
  const first = Math.max(0, Math.min(index - MOST_LISTED / 2, pages.length - MOST_LISTED));
  const near = pages.slice(first, first + MOST_LISTED).filter((page) => page.layout !== "home" && page !== contents);
  return listPages(contents ? [contents, ...near] : near, pages[index].url);
}

export function tableOfContents({ headings }: Page): string {
  const items = headings.filter(({ level }) => level === 2 || level === 3).map(({ level, id, text }) =>
    `<li class="level-${level}"><a href="#${escape(id)}">${escape(text)}</a></li>`
  );
  if (items.length < 2) return "";
  return `<nav class="toc" aria-label="On this page"><p>On this page</p><ul>${items.join("")}</ul></nav>`;
}

export function neighbours(pages: Page[], index: number): string {
  const link = (page: Page | undefined, rel: string, label: string): string =>
    page
      ? `<a rel="${rel}" href="${href(pages[index].url, page.url)}"><small>${label}</small>${escape(page.title)}</a>`
      : "";
  const links = link(pages[index - 1], "prev", "Previous") + link(pages[index + 1], "next", "Next");
  return links && `<nav class="neighbours" aria-label="Previous and next">${links}</nav>`;
}
