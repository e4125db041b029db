import { ASSETS } from "./context.ts";
import { escape } from "./escape.ts";
import { href } from "./html.ts";
import { neighbours, sidebar, tableOfContents } from "./navigation.ts";
import type { Page } from "./page.ts";

/** What all pages of a site have in common. */
export interface Frame {
  readonly name: string;
  readonly language: string;
  /** In reading order. */
  readonly pages: Page[];
  /** The pages that the header links to, by label. */
  readonly shortcuts: [label: string, page: Page][];
  /** The page that lists all others, if the site has one. */
  readonly contents?: Page;
}

const LAYOUTS = ["home", "wide", "screen"];
const ICONS = {
  menu: "M4 7h16M4 12h16M4 17h16",
  search: "M11 4a7 7 0 1 0 0 14 7 7 0 0 0 0-14m5 12 4 4",
  theme: "M12 4a8 8 0 1 0 0 16 8 8 0 0 0 0-16v16m0-12h6m-6 4h8m-8 4h6",
};

function icon(name: keyof typeof ICONS): string {
  return `<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d="${ICONS[name]}"/></svg>`;
}

/** The whole HTML document of a page. */
export function layOut(frame: Frame, index: number): string {
  const { name, language, pages, contents } = frame;
  const page = pages[index];
  const layout = LAYOUTS.includes(page.layout) ? page.layout : "text";
  const isHome = layout === "home";
  const asset = (file: string): string => href(page.url, `${ASSETS}/${file}`);
  const title = page.title === name ? name : `${page.title} · ${name}`;
  return `<!doctype html>
<html lang="${escape(language)}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${escape(title)}</title>
<meta name="description" content="${escape(page.description || title)}">
<link rel="icon" href="${asset("logo.svg")}">
<link rel="stylesheet" href="${asset("site.css")}">
<script src="${asset("site.js")}"></script>
${elementScripts(page, asset)}</head>
<body class="layout-${layout}">
${header(frame, page)}
<div class="columns">
<nav class="sidebar" id="site-pages" aria-label="Pages" popover>${sidebar(pages, index, contents)}</nav>
<main id="site-main">
<article data-pagefind-body>
${isHome ? "" : heading(page)}${page.html}</article>
${isHome ? "" : neighbours(pages, index)}
</main>
${layout === "text" ? tableOfContents(page) : ""}
</div>
<dialog class="search" aria-label="Search" closedby="any">
<label>${icon("search")}<input type="search" aria-label="Search" placeholder="Search" autocomplete="off"></label>
<p role="status"></p><ul></ul><button class="more" hidden>Show more</button>
</dialog>
</body>
</html>
`;
}

/** Only what the page's own tags need. A demo with a script of its own must find the elements defined. */
function elementScripts({ tags }: Page, asset: (file: string) => string): string {
  const script = (file: string): string =>
    `<script src="${asset(file)}"${tags.has("script") ? "" : " defer"}></script>\n`;
  return (tags.has("critter-world") || tags.has("zombie-city") ? script("critter-world.min.js") : "") +
    (tags.has("critter-lab") ? script("critter-lab.min.js") : "");
}

function header({ name, shortcuts }: Frame, { url }: Page): string {
  const links = shortcuts.map(([label, page]) => `<a href="${href(url, page.url)}">${escape(label)}</a>`).join("");
  const logo = `<img src="${href(url, `${ASSETS}/logo.svg`)}" alt="" width="28" height="28">`;
  return `<header class="top">
<a class="skip" href="#site-main">Skip to the text</a>
<button class="menu" popovertarget="site-pages" aria-label="Pages">${icon("menu")}</button>
<a class="brand" href="${href(url, "index.html")}">${logo}<span>${escape(name)}</span></a>
${links && `<nav aria-label="Shortcuts">${links}</nav>`}
<button class="find" aria-label="Search">${icon("search")}<span>Search</span><kbd aria-hidden="true">/</kbd></button>
<button class="theme" aria-label="Switch between light and dark">${icon("theme")}</button>
</header>`;
}

function heading({ section, description, headings: [{ id, text }] }: Page): string {
  return `<header>${section && `<p class="eyebrow" data-pagefind-ignore>${escape(section)}</p>`}
<h1 id="${escape(id)}">${escape(text)}</h1>${description && `<p class="lead">${escape(description)}</p>`}</header>\n`;
}
