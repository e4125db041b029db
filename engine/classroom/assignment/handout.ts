import MarkdownIt from "markdown-it";
import { Failure } from "../executor/mod.ts";
import type { OutputFiles } from "../submissions/mod.ts";
import { partsOf } from "./folder.ts";
import type { Assignment } from "./read.ts";

export interface Handout {
  /** Its first line, if that is a heading. It is then left out of `html`. */
  title?: string;
  html: string;
  /** The pictures and documents that it links to. */
  files: OutputFiles;
}

const ELSEWHERE = /^([a-z][a-z\d+.-]*:|[/#?]|\.\.\/|$)/i;
const PUBLISHED_KINDS = /\.(png|jpe?g|gif|svg|webp|avif|pdf|mp4|webm)$/i;
const PRIVATE_FOLDERS = /^(solution|also-right|checks)\//i;

/** @throws {Failure} if it links to a file of the folder that is missing, or that may not be published. */
export async function renderHandout({ handout = "", folder }: Assignment): Promise<Handout> {
  // Without HTML, `ArrayList<Critter>` in a sentence stays text.
  const markdown = new MarkdownIt({ html: false, linkify: false });
  const tokens = markdown.parse(handout, {});
  const title = tokens[0]?.tag === "h1" ? tokens.splice(0, 3)[1].content : undefined;
  const addresses = tokens.flatMap(({ children }) => children ?? [])
    .map((token) => `${token.attrGet("src") ?? token.attrGet("href") ?? ""}`);
  const files: OutputFiles = new Map();
  for (const address of addresses.filter((each) => !ELSEWHERE.test(each))) {
    const path = partsOf(markdown.normalizeLinkText(address.replace(/[?#].*/, ""))).join("/");
    if (!PUBLISHED_KINDS.test(path) || PRIVATE_FOLDERS.test(path)) {
      throw new Failure(
        `handout.md links to ${path}. Only pictures, videos and PDFs outside the solution are published`,
      );
    }
    const file = await folder.file(path);
    if (!file) throw new Failure(`handout.md links to ${path}, which is not in the folder`);
    files.set(path, await file.read());
  }
  return { title, html: markdown.renderer.render(tokens, markdown.options, {}), files };
}
