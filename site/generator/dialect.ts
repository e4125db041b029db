// Markdown as people write it, and as the theme needs it.
import MarkdownIt, { type StateBlock, type StateCore, type Token } from "markdown-it";
import { escape } from "./escape.ts";

export const markdown = new MarkdownIt({ html: true, linkify: true });
// "notes.md" is a file here, and no address in Moldova.
markdown.linkify.set({ fuzzyLink: false });
markdown.block.ruler.before("html_block", "lab", readLab, { alt: ["paragraph"] });
markdown.core.ruler.push("empty headings", demoteEmptyHeadings);
markdown.core.ruler.push("angle brackets", keepAngleBrackets);
markdown.core.ruler.push("stacked tables", markStackedTables);
markdown.renderer.rules.table_open = (tokens, index, _options, _env, renderer) =>
  `<div class="table" tabindex="0"><table${renderer.renderAttrs(tokens[index])}>\n`;
markdown.renderer.rules.table_close = () => "</table></div>\n";
markdown.renderer.rules.heading_close = (tokens, index) => {
  const id = escape(`${tokens[index - 2].attrGet("id")}`);
  return `<a class="anchor" href="#${id}" aria-hidden="true" tabindex="-1"></a></${tokens[index].tag}>\n`;
};

/** A file or a folder, up to the bracket that ends the link or to its title. It may hold brackets in pairs. */
const LOOSE_PATH = /(?:[^<>()"\n:]|\([^()\n]*\)){1,300}?(?:\.\w{1,8}|\/)(?:#[^\s()]*)?(?=\)| +["'])/y;
const parseStrictDestination = markdown.helpers.parseLinkDestination;

// People link to "shot (1).svg" and "images\map.png" as they are, which Markdown would take for text and an escape.
markdown.helpers.parseLinkDestination = (text, start, end) => {
  LOOSE_PATH.lastIndex = start;
  const [path] = LOOSE_PATH.exec(text) ?? [];
  if (!path || !/ |\\[a-z\d]/i.test(path)) return parseStrictDestination(text, start, end);
  return { ok: true, pos: start + path.length, str: path };
};

/** A heading cell with nothing in it heads nothing, and would only puzzle a screen reader. */
function demoteEmptyHeadings({ tokens }: StateCore): void {
  for (const [index, token] of tokens.entries()) {
    if (token.type !== "th_open" || tokens[index + 1].content) continue;
    token.tag = "td";
    tokens[index + 2].tag = "td";
  }
}

/** The characters that fit across a phone in two lines. */
const NARROW_ROW = 70;

/** On a phone, a table of sentences shows each row as a block. Each cell then needs its column's heading. */
function markStackedTables({ tokens }: StateCore): void {
  let table = tokens[0];
  let headings: string[] = [];
  let column = 0;
  let rowLength = 0;
  for (const [index, token] of tokens.entries()) {
    if (token.type === "table_open") {
      table = token;
      headings = [];
    } else if (token.type === "tr_open") {
      column = 0;
      rowLength = 0;
    } else if (token.type === "th_open") {
      headings.push(textOf(tokens[index + 1]));
    } else if (token.type === "td_open") {
      if (headings.length > 2 && column > 0) token.attrSet("data-heading", headings[column]);
      column++;
      rowLength += textOf(tokens[index + 1]).length;
      if (rowLength > NARROW_ROW) table.attrSet("class", "stacked");
    }
  }
}

/** The words of an inline token, without their marks. */
export function textOf({ children }: Token): string {
  const words = children!.filter(({ type }) => type === "text" || type === "code_inline");
  return words.map(({ content }) => content).join("").normalize();
}

/** The tags that HTML allows without an end tag. */
const OPEN_ENDED = /^(br|BR|Br|hr|HR|wbr|img|input|p|li|dt|dd|tr|td|th|option)$/;
/** A tag with no hyphen in its name and no attribute's value. */
const BARE_TAG = /^<(\w+)[^=/-]*>$/;

/** `ArrayList<Critter>` and `<your name>` are text: a bare tag that nothing ends was not meant as HTML. */
function keepAngleBrackets({ src, tokens }: StateCore): void {
  const ended = new Set(Array.from(src.matchAll(/<\/(\w+)/g), ([, name]) => name));
  for (const token of tokens.flatMap(({ children }) => children ?? [])) {
    const name = token.type === "html_inline" ? BARE_TAG.exec(token.content)?.[1] : undefined;
    if (name && !ended.has(name) && !OPEN_ENDED.test(name)) token.type = "text";
  }
}

/** A lab holds code, so it is raw HTML up to its end tag, and not only up to a blank line. */
function readLab(state: StateBlock, start: number, end: number, silent: boolean): boolean {
  const textOf = (line: number): string => state.src.slice(state.bMarks[line] + state.tShift[line], state.eMarks[line]);
  const endsLab = (line: number): boolean => /<\/critter-lab>/i.test(textOf(line));
  if (!/^<critter-lab(\s|>|$)/i.test(textOf(start))) return false;
  let last = start;
  while (last < end - 1 && !endsLab(last)) last++;
  if (!endsLab(last)) return false;
  if (silent) return true;
  state.line = last + 1;
  const token = state.push("html_block", "", 0);
  token.content = state.getLines(start, state.line, state.blkIndent, true);
  token.map = [start, state.line];
  return true;
}
