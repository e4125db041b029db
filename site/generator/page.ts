import { posix } from "node:path";
import { readFrontMatter } from "./front-matter.ts";
import type { Problem } from "./problems.ts";

export interface Heading {
  level: number;
  id: string;
  text: string;
}

/** A link to a place in a page, which can be checked only once all pages are rendered. */
export interface AnchorLink {
  page: string;
  id: string;
  line: number;
}

/** One Markdown file on its way to HTML. Rendering fills in the rest from `html` on. */
export interface Page {
  /** Its path within the source folder. */
  readonly path: string;
  /** Its path within the site. */
  readonly url: string;
  /** Its Markdown, with the front matter blanked, so that lines keep their numbers. */
  readonly body: string;
  /** From the front matter, else its first heading, else its file name. */
  title: string;
  readonly description: string;
  readonly section: string;
  readonly order: number;
  /** `wide` gives the table of contents' room to the page; `screen` and `home` also the navigation's. */
  readonly layout: string;
  readonly draft: boolean;
  html: string;
  readonly headings: Heading[];
  readonly ids: Set<string>;
  readonly anchorLinks: AnchorLink[];
  /** The names of the live HTML tags in it. */
  readonly tags: Set<string>;
  /** Our elements whose end tag has not come yet. */
  readonly unclosed: { tag: string; line: number }[];
  readonly problems: Problem[];
}

export const MARKDOWN = /\.(md|markdown)$/i;

/** Splits a file's text into front matter and body. */
export function createPage(path: string, url: string, text: string): Page {
  const { block, section, problems, ...settings } = readFrontMatter(text);
  const folder = posix.dirname(path);
  return {
    ...settings,
    path,
    url,
    body: block.replace(/.+/g, "") + text.slice(block.length),
    section: section || (folder === "." ? "" : folder.split("/").map(toTitle).join(" / ")),
    html: "",
    headings: [],
    ids: new Set(),
    anchorLinks: [],
    tags: new Set(),
    unclosed: [],
    problems: problems.map((problem) => ({ ...problem, file: path })),
  };
}

/** A file's or folder's name as a title. */
export function toTitle(name: string): string {
  return name.normalize().replace(MARKDOWN, "").replace(/[-_]+/g, " ").replace(/^./u, (first) => first.toUpperCase());
}

export function report(page: Page, line: number, message: string): void {
  page.problems.push({ file: page.path, line, message });
}
