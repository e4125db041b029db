// Markdown as people write it, and as the theme needs it.
import MarkdownIt from "markdown-it";
import { escape } from "./html.ts";

export const markdown = new MarkdownIt({ html: true, linkify: true });
// "notes.md" is a file here, and no address in Moldova.
markdown.linkify.set({ fuzzyLink: false });
markdown.renderer.rules.table_open = () => '<div class="table" tabindex="0"><table>\n';
markdown.renderer.rules.table_close = () => "</table></div>\n";
// A heading cell with nothing in it heads nothing, and would only puzzle a screen reader.
markdown.core.ruler.push("empty headings", ({ tokens }) =>
  tokens.forEach((token, i) => {
    if (token.type === "th_open" && !tokens[i + 1].content) token.tag = tokens[i + 2].tag = "td";
  }));

// People link to "Week 1.md" and "images\map.png" as they are, which Markdown would take for text and an escape.
const { parseLinkDestination } = markdown.helpers, LOOSE_PATH = /[^<>()"\n:]{1,300}\.\w{1,8}(#[^\s()]*)?(?=\))/y;
markdown.helpers.parseLinkDestination = (text, start, end) => {
  LOOSE_PATH.lastIndex = start;
  const [path] = LOOSE_PATH.exec(text) ?? [];
  if (!path || !/ |\\[a-z\d]/i.test(path)) return parseLinkDestination(text, start, end);
  return { ok: true, pos: start + path.length, str: path };
};

// A lab holds code, so it is raw HTML up to its end tag, and not only up to a blank line.
markdown.block.ruler.before("html_block", "lab", (state, start, end, silent) => {
  const textOf = (line: number): string => state.src.slice(state.bMarks[line] + state.tShift[line], state.eMarks[line]);
  if (!/^<critter-lab(\s|>|$)/i.test(textOf(start))) return false;
  let last = start;
  while (last < end - 1 && !/<\/critter-lab>/i.test(textOf(last))) last++;
  if (!/<\/critter-lab>/i.test(textOf(last))) return false;
  if (silent) return true;
  const content = state.getLines(start, state.line = last + 1, state.blkIndent, true);
  Object.assign(state.push("html_block", "", 0), { content, map: [start, state.line] });
  return true;
}, { alt: ["paragraph"] });

markdown.renderer.rules.heading_close = (tokens, i) => {
  const id = escape(`${tokens[i - 2].attrGet("id")}`);
  return `<a class="anchor" href="#${id}" aria-hidden="true" tabindex="-1"></a></${tokens[i].tag}>\n`;
};
