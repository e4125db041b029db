// Addresses within a site, and lines within a text.
import { posix } from "node:path";

/** A link to something in the site. */
export interface LocalLink {
  /** Its path as the author meant it: empty for a place in the same page. */
  written: string;
  /** Its path from the source folder. */
  path: string;
  /** Its query and its `#`, as written. */
  suffix: string;
  anchor: string;
}

const ELSEWHERE = /^(?!file:)([a-z][a-z\d+.-]+:|\/\/)/i;
const CSS_LINK =
  /\/\*[^]*?\*\/|(?<=\burl\(\s*|@import\s*(?=["']))(?:"([^"\n]*)"|'([^'\n]*)'|([^\s"')][^)\n]*?)(?=\s*\)))/gi;

/** The parts of a link that stands in the file `from`. Undefined if it leads to another site. */
export function splitLink(link: string, from: string): LocalLink | undefined {
  if (ELSEWHERE.test(link)) return undefined;
  const [, encoded, query = "", hash = ""] = /^([^?#]*)(\?[^#]*)?(#.*)?$/s.exec(link)!;
  const written = decode(encoded).replaceAll("\\", "/");
  const path = posix.join(written.startsWith("/") ? "." : posix.dirname(from), written);
  return { written, path, suffix: query + hash, anchor: decode(hash.slice(1)) };
}

function decode(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    return text; // It has a plain percent sign.
  }
}

/** The relative URL from one file of the site to another, so that the site works under any path. */
export function href(from: string, to: string): string {
  return posix.relative(posix.dirname(`/${from}`), `/${to}`).split("/").map(encodeURIComponent).join("/");
}

/** CSS with the file of each `url()` and `@import` replaced. `replace` also gets the file's offset in the text. */
export function replaceCssLinks(css: string, replace: (link: string, offset: number) => string): string {
  return css.replace(CSS_LINK, (match, double?: string, single?: string, bare?: string, offset = 0) => {
    const link = double ?? single ?? bare;
    if (!link || link.startsWith("#")) return match;
    const replaced = replace(link, offset);
    return replaced === link ? match : `"${replaced}"`;
  });
}

export function countLines(text: string): number {
  return text.split("\n").length - 1;
}
