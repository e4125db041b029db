// HTML that the browser will run: demos, and tags written straight into the Markdown.
import { Parser } from "htmlparser2";
import type { Context } from "./context.ts";
import { checkDemos, findDemos } from "./demos.ts";
import { countLines, escape } from "./html.ts";
import { resolveLink } from "./links.ts";
import { type Page, report } from "./page.ts";

const LINKING = ["href", "src", "srcset", "poster", "data", "checks"];

/**
 * Checks the links and the worlds in a piece of HTML that starts at `line`, notes its tags and ids in the page,
 * and returns it with links that work in the site. `wrong` is for a demo of an error message.
 */
export function adoptHtml(html: string, page: Page, line: number, context: Context, wrong = false): string {
  let adopted = "", copied = 0, tag = "";
  const parser: Parser = new Parser({
    onopentagname(name) {
      tag = name;
    },
    onopentag(name, { type }) {
      // A lab's files are text, which the browser does not run.
      if (!type?.startsWith("text/critter")) page.tags.add(name);
    },
    onattribute(name, value) {
      if (name === "id" || name === "name" && tag === "a") page.ids.add(value);
      if (!LINKING.includes(name) || !value) return;
      const before = html.slice(copied, parser.startIndex);
      line += countLines(before);
      const links = tag === "critter-lab" ? /[^\s,]+/g : name === "srcset" ? /(?<=^\s*|,\s+)\S*[^\s,]/g : /\S(.*\S)?/s;
      const resolved = value.replace(links, (link) => resolveLink(link, page, line, context));
      adopted += `${before}${name}="${escape(resolved)}"`;
      copied = parser.endIndex;
    },
  });
  if (!wrong) { for (const problem of checkDemos(html)) report(page, line + problem.line, problem.message); }
  matchEndTags(html, page, line);
  parser.end(html);
  return adopted + html.slice(copied);
}

/** Markdown may put an element's two tags in different pieces of HTML. */
function matchEndTags(html: string, { unclosed }: Page, line: number): void {
  for (const demo of findDemos(html)) unclosed.push({ tag: demo.tag, line: line + demo.line });
  for (const [, name] of html.toLowerCase().matchAll(/<\/([\w-]+)/g)) {
    const index = unclosed.findLastIndex(({ tag }) => tag === name);
    if (index >= 0) unclosed.splice(index, 1);
  }
}
