import { readFileSync } from "node:fs";
import { isAbsolute, join, posix, relative } from "node:path";
import type { Context } from "./context.ts";
import { toText } from "./folder.ts";
import { highlight } from "./highlight.ts";
import { escape } from "./html.ts";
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

export function readFence(info: string, code: string, line: number): Fence {
  const [first, ...rest] = info.replace(/[“”]/g, '"').matchAll(/([^\s=]+)(?:\s*=\s*(?:"([^"]*)"|(\S*)))?/g);
  const settings = Object.fromEntries(rest.map(([, name, quoted, bare]) => [name.toLowerCase(), quoted ?? bare ?? ""]));
  return { language: first?.[0].toLowerCase() ?? "", settings, code, line };
}

export function renderFence(fence: Fence, page: Page, context: Context): string {
  try {
    const { include } = fence.settings;
    const code = include === undefined ? fence.code : readIncluded(include, page, context);
    return renderCode({ ...fence, code }, page, context);
  } catch (error) {
    report(page, fence.line, (error as Error).message);
    return "";
  }
}

function renderCode({ language, settings, code, line }: Fence, page: Page, context: Context): string {
  const source = highlight(code, language), { include, file = include, caption = "", repeat } = settings;
  if (!["demo", "scene", "species"].some((kind) => kind in settings)) {
    return file ? `<figure class="file"><figcaption>${escape(file)}</figcaption>${source}</figure>\n` : source;
  }
  if (language !== "html") throw new Error("a demo must be written in HTML: start it with ```html demo");
  const live = adoptHtml(code, page, line + 1, context, "wrong" in settings);
  const repeats = repeat ? ` data-repeat="${escape(repeat)}"` : "";
  const stage = `<div class="stage"${repeats}${
    "wrong" in settings ? " data-wrong" : ""
  } data-pagefind-ignore>${live}</div>`;
  if ("demo" in settings) return `<div class="demo">${stage}${source}</div>\n`;
  if ("species" in settings) return speciesCard(settings.species!, stage, code, "exercise" in settings);
  const details = `<details data-pagefind-ignore><summary>HTML</summary>${source}</details>`;
  return `<figure class="scene">${stage}${details}<figcaption>${escape(caption)}</figcaption></figure>\n`;
}

/** A path starts from the include root or, failing that, from the page. */
function readIncluded(written: string, page: Page, { folder, includeRoot }: Context): string {
  const path = written.replaceAll("\\", "/"), full = join(includeRoot, path), inside = relative(includeRoot, full);
  const near = folder.find(posix.normalize(path)) ?? folder.find(posix.join(posix.dirname(page.path), path));
  if (near) return toText(folder.read(near));
  if (inside.startsWith("..") || isAbsolute(inside)) {
    throw new Error(`cannot include "${path}": it is outside the site`);
  }
  try {
    return toText(readFileSync(full));
  } catch (error) {
    throw "code" in (error as Error) ? new Error(`cannot include "${path}": there is no such file`) : error;
  }
}
