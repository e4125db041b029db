// HTML that the browser will run: demos, and tags written straight into the Markdown.
import { Parser } from "htmlparser2";
import { checkDemo } from "./check-demo.ts";
import type { Context } from "./context.ts";
import { findDemos } from "./demos.ts";
import { escape } from "./escape.ts";
import { countLines, replaceCssLinks } from "./html.ts";
import { inlineFiles, LAB_LINK } from "./labs.ts";
import { resolveLink } from "./links.ts";
import { type Page, report } from "./page.ts";
import { versionIn } from "./tabs.ts";

const ONE_LINK = /\S(.*\S)?/s;
/** How to find the links in each attribute that has any. */
const LINKS: Record<string, RegExp> = {
  href: ONE_LINK,
  src: ONE_LINK,
  poster: ONE_LINK,
  data: ONE_LINK,
  srcset: /(?<=^\s*|,\s+)\S*[^\s,]/g,
};

/**
 * Checks the links and the worlds in a piece of HTML that starts at `line`, notes its tags and ids in the page,
 * and returns it with links that work in the site. `wrong` is for a demo of an error message.
 */
export function adoptHtml(html: string, page: Page, line: number, context: Context, wrong = false): string {
  const adopted = adoptLinks(html, page, line, context);
  const demos = findDemos(html);
  for (const demo of demos) {
    page.unclosed.push({ tag: demo.tag, line: line + demo.line });
    const problems = wrong ? [] : checkDemo(demo, page.body + adopted);
    for (const problem of problems) report(page, line + problem.line, problem.message);
  }
  matchEndTags(html, page);
  return adopted;
}

/** A text that is changed in places, from its start to its end. */
class Rewrite {
  #done = "";
  #copied = 0;
  #lines = 0;

  constructor(readonly original: string) {}

  get text(): string {
    return this.#done + this.original.slice(this.#copied);
  }

  /** The number of lines before a place that is yet to be changed. */
  linesBefore(offset: number): number {
    return this.#lines + countLines(this.original.slice(this.#copied, offset));
  }

  replace(start: number, end: number, text: string): void {
    this.#lines = this.linesBefore(end);
    this.#done += this.original.slice(this.#copied, start) + text;
    this.#copied = end;
  }
}

function adoptLinks(html: string, page: Page, firstLine: number, context: Context): string {
  const rewrite = new Rewrite(html);
  const lineHere = (): number => firstLine + rewrite.linesBefore(parser.startIndex);
  const resolve = (link: string): string => resolveLink(link, page, lineHere(), context);
  let tag = "";
  let labFiles = "";
  let templates = 0;

  /** What to write in the attribute's place, if not itself. */
  function adoptAttribute(name: string, value: string): string | undefined {
    const written = (adopted: string): string => `${name}="${escape(adopted)}"`;
    if (tag === "critter-lab" && (name === "src" || name === "checks")) {
      const children = inlineFiles(name, value, page, lineHere(), context);
      if (children === undefined) return written(value.replace(LAB_LINK, resolve));
      labFiles += children;
      return "";
    }
    if (name === "data-in") return versionIn(value);
    if (name === "style") return written(replaceCssLinks(value, resolve));
    return Object.hasOwn(LINKS, name) ? written(value.replace(LINKS[name], resolve)) : undefined;
  }

  const parser: Parser = new Parser({
    onopentagname(name) {
      tag = name;
    },
    onattribute(name, value) {
      if (name === "id" || name === "name" && tag === "a") page.ids.add(value);
      const adopted = value ? adoptAttribute(name, value) : undefined;
      if (adopted !== undefined) rewrite.replace(parser.startIndex, parser.endIndex, adopted);
    },
    onopentag(name, { type }) {
      if (name === "template") templates++;
      // A lab's files are text, which the browser does not run, and an exercise loads the lab when it is opened.
      const isLive = !type?.startsWith("text/critter") && !(name === "critter-lab" && templates);
      if (isLive) page.tags.add(name);
      if (labFiles) rewrite.replace(parser.endIndex + 1, parser.endIndex + 1, labFiles);
      labFiles = "";
    },
    ontext(css) {
      if (tag !== "style") return;
      const lineOf = (offset: number): number => lineHere() + countLines(css.slice(0, offset));
      const adopted = replaceCssLinks(css, (link, offset) => resolveLink(link, page, lineOf(offset), context));
      rewrite.replace(parser.startIndex, parser.endIndex + 1, adopted);
    },
    onclosetag(name) {
      if (name === "template") templates--;
      tag = "";
    },
  });
  parser.end(html);
  return rewrite.text;
}

/** Markdown may put an element's two tags in different pieces of HTML. */
function matchEndTags(html: string, { unclosed }: Page): void {
  for (const [, name] of html.toLowerCase().matchAll(/<\/([\w-]+)/g)) {
    const index = unclosed.findLastIndex(({ tag }) => tag === name);
    if (index >= 0) unclosed.splice(index, 1);
  }
}
