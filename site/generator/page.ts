import { posix } from "node:path";
import { parse, YAMLError } from "yaml";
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
  /** `wide` gives the table of contents' room to the page; `home` also the navigation's. */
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
// The first line must look like a key, or this is a rule followed by text.
const FRONT_MATTER = /^\s*---[ \t]*\n((?:\s*(?:#.*\n\s*)*[\w-]+[ \t]*:[^]*?\n)??)(?:---|\.\.\.)[ \t]*(?:\n|$)/;
// A first paragraph that was meant to keep the page private.
const STRAY_DRAFT = /^\s*(?:\S.*\n[ \t]*)*?(?:draft[ \t]*[:=]\W*(?:true|yes)|published[ \t]*[:=]\W*(?:false|no))\b/i;

/** Splits a file's text into front matter and body. */
export function createPage(path: string, url: string, text: string): Page {
  const [block = "", yaml = ""] = FRONT_MATTER.exec(text) ?? [], problems: Problem[] = [];
  let fields: Record<string, unknown> = {};
  try {
    // People write colons in titles without quotes, and leave out the space after a key.
    const quoted = yaml.replaceAll("\u00a0", " ").replace(
      /^(title|description|section)[ \t]*:[ \t]*([^\s"'|>].*)$/gim,
      (_, key, value) => `${key}: ${JSON.stringify(value.trim())}`,
    ).replace(/^(order|layout|draft|published)[ \t]*:(?=\S)/gim, "$1: ");
    const entries = Object.entries(parse(quoted, { schema: "failsafe", logLevel: "error" }) ?? {});
    fields = Object.fromEntries(entries.map(([key, value]) => [key.toLowerCase(), value]));
  } catch (error) {
    const line = 1 + (error instanceof YAMLError && error.linePos?.[0].line || 0);
    problems.push({ file: path, line, message: `front matter: ${(error as Error).message.split(" at line")[0]}` });
  }
  const field = (name: string): string => typeof fields[name] === "string" ? fields[name].trim() : "";
  const order = Number(field("order") || Infinity), folder = posix.dirname(path);
  if (Number.isNaN(order)) problems.push({ file: path, line: 1, message: "order must be a number, such as 3" });
  // A page that may be a draft stops the build, rather than be published.
  const flag = (name: string, usual: boolean): boolean => {
    if (/^(true|yes|on|1)$/i.test(field(name))) return true;
    if (/^(false|no|off|0)$/i.test(field(name))) return false;
    if (fields[name]) problems.push({ file: path, line: 1, message: `${name} must be true or false` });
    return usual;
  };
  if (!block && STRAY_DRAFT.test(text)) {
    problems.push({
      file: path,
      line: 1,
      message: 'to keep this page back, put "draft: true" between two lines of ---',
    });
  }
  return {
    path,
    url,
    body: block.replace(/.+/g, "") + text.slice(block.length),
    title: field("title"),
    description: field("description"),
    section: field("section") || (folder === "." ? "" : folder.split("/").map(toTitle).join(" / ")),
    order,
    layout: field("layout").toLowerCase(),
    draft: flag("draft", false) || !flag("published", true),
    html: "",
    headings: [],
    ids: new Set(),
    anchorLinks: [],
    tags: new Set(),
    unclosed: [],
    problems,
  };
}

/** A file's or folder's name as a title. */
export function toTitle(name: string): string {
  return name.normalize().replace(MARKDOWN, "").replace(/[-_]+/g, " ").replace(/^./u, (first) => first.toUpperCase());
}

export function report(page: Page, line: number, message: string): void {
  page.problems.push({ file: page.path, line, message });
}
