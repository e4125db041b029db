import { posix } from "node:path";
import Slugger from "github-slugger";
import type { Token } from "markdown-it";
import type { Context } from "./context.ts";
import { markdown, textOf } from "./dialect.ts";
import { type Fence, readFence, renderFence } from "./fences.ts";
import { loadLanguages } from "./highlight.ts";
import { countLines } from "./html.ts";
import { resolveLink } from "./links.ts";
import { adoptHtml } from "./live.ts";
import { type Page, report, toTitle } from "./page.ts";
import { TABS } from "./tabs.ts";

/** The fenced blocks of a Markdown text. */
export function fencesOf(text: string): Fence[] {
  return markdown.parse(text, {}).filter(({ type }) => type === "fence").map(toFence);
}

function toFence({ info, content, map }: Token): Fence {
  return readFence(info, content, map![0] + 1);
}

/** Fills in the page's HTML, headings, links and problems. */
export async function render(page: Page, context: Context): Promise<void> {
  const tokens = markdown.parse(page.body, {});
  const slugger = new Slugger();
  takeTitle(page, tokens, slugger);
  const blocks = tokens.filter(({ type }) => type === "fence" || type === "code_block");
  const fences = new Map(blocks.map((token) => [token, toFence(token)]));
  await loadLanguages([...fences.values()].flatMap(languagesOf));
  const isScene = (token: Token): boolean => "scene" in (fences.get(token)?.settings ?? {});
  let line = 1;
  for (const [index, token] of tokens.entries()) {
    if (token.map) line = token.map[0] + 1;
    if (token.type === "heading_open") anchorHeading(page, token, tokens[index + 1], slugger);
    else if (token.type === "inline") adoptInline(token.children!, page, line, context);
    else if (token.type === "html_block") token.content = adoptHtml(token.content, page, line, context);
    else if (fences.has(token)) {
      token.type = "html_block";
      token.content = renderFence(fences.get(token)!, page, context);
      // Scenes that follow each other stand side by side.
      if (isScene(token) && !isScene(tokens[index - 1])) token.content = `<div class="scenes">${token.content}`;
      if (isScene(token) && !isScene(tokens[index + 1])) token.content += "</div>\n";
    }
  }
  // A browser ignores the slash of `<critter-world />`, and the element then hides all that follows.
  for (const { tag, line } of page.unclosed) report(page, line, `<${tag}> needs its end tag, </${tag}>`);
  page.html = markdown.renderer.render(tokens, markdown.options, {});
}

function languagesOf({ language, settings }: Fence): string[] {
  return settings.species ? [language, ...Object.keys(TABS)] : [language];
}

/** The layout writes the title, so a first heading that gives it is taken out of the text. */
function takeTitle(page: Page, tokens: Token[], slugger: Slugger): void {
  const heading = tokens[0]?.tag === "h1" ? textOf(tokens[1]) : "";
  if (heading && (!page.title || page.title === heading)) {
    page.title = heading;
    tokens.splice(0, 3);
  }
  page.title ||= toTitle(posix.basename(page.path));
  page.headings.push({ level: 1, id: slugger.slug(page.title), text: page.title });
  page.ids.add(page.headings[0].id);
}

function anchorHeading(page: Page, open: Token, inline: Token, slugger: Slugger): void {
  const text = textOf(inline);
  const id = slugger.slug(text);
  open.attrSet("id", id);
  page.ids.add(id);
  page.headings.push({ level: Number(open.tag[1]), id, text });
}

function adoptInline(tokens: Token[], page: Page, line: number, context: Context): void {
  for (const token of tokens) {
    const attribute = { link_open: "href", image: "src" }[token.type];
    if (attribute) token.attrSet(attribute, resolveLink(`${token.attrGet(attribute)}`, page, line, context));
    else if (token.type.endsWith("break")) line++;
    else if (token.type === "html_inline") {
      const lines = countLines(token.content);
      token.content = adoptHtml(token.content, page, line, context);
      line += lines;
    }
  }
}
