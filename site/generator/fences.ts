import type { Context } from "./context.ts";
import { escape } from "./escape.ts";
import { highlight } from "./highlight.ts";
import { readIncluded } from "./include.ts";
import { adoptHtml } from "./live.ts";
import { type Page, report } from "./page.ts";
import { speciesCard } from "./species.ts";

/** A fenced block. After its language come flags such as `demo`, and settings such as `include=a.ts` or `caption="…"`. */
export interface Fence {
  language: string;
  settings: Record<string, string | undefined>;
  code: string;
  /** The line of its opening backticks. */
  line: number;
}

/** The flags of a fence whose HTML runs. */
const LIVE = ["demo", "scene", "species"];

export function readFence(info: string, code: string, line: number): Fence {
  const [first, ...rest] = info.replace(/[“”]/g, '"').matchAll(/([^\s=]+)(?:\s*=\s*(?:"([^"]*)"|(\S*)))?/g);
  const settings = Object.fromEntries(rest.map(([, name, quoted, bare]) => [name.toLowerCase(), quoted ?? bare ?? ""]));
  return { language: first?.[0].toLowerCase() ?? "", settings, code, line };
}

export function renderFence(fence: Fence, page: Page, context: Context): string {
  try {
    const { include } = fence.settings;
    const filled = include === undefined ? fence : { ...fence, code: readIncluded(include, page, context) };
    return LIVE.some((flag) => flag in fence.settings) ? renderLive(filled, page, context) : renderCode(filled);
  } catch (error) {
    report(page, fence.line, (error as Error).message);
    return "";
  }
}

function renderCode({ language, settings, code }: Fence): string {
  const source = highlight(code, language);
  const caption = settings.file ?? settings.include?.replace(/^(\.{0,2}[/\\])+/, "");
  return caption ? `<figure class="file"><figcaption>${escape(caption)}</figcaption>${source}</figure>\n` : source;
}

function renderLive({ language, settings, code, line }: Fence, page: Page, context: Context): string {
  if (language !== "html") throw new Error("a demo must be written in HTML: start it with ```html demo");
  const { caption = "", repeat, species } = settings;
  const isWrong = "wrong" in settings;
  const live = adoptHtml(code, page, line + 1, context, isWrong);
  const marks = (repeat ? ` data-repeat="${escape(repeat)}"` : "") + (isWrong ? " data-wrong" : "");
  const stage = `<div class="stage"${marks} data-pagefind-ignore>${live}</div>`;
  const source = highlight(code, language);
  if ("demo" in settings) return `<div class="demo">${stage}${source}</div>\n`;
  if (species !== undefined) return speciesCard(species, stage, code, "exercise" in settings);
  const details = `<details data-pagefind-ignore><summary>HTML</summary>${source}</details>`;
  return `<figure class="scene">${stage}${details}<figcaption>${escape(caption)}</figcaption></figure>\n`;
}
