import { statSync } from "node:fs";
import { basename, posix, resolve } from "node:path";
import type { Context, Files } from "./context.ts";
import { Folder, toText } from "./folder.ts";
import { type Frame, layOut } from "./layout.ts";
import { checkAnchors } from "./links.ts";
import { render } from "./markdown.ts";
import { inReadingOrder, listPages, needsContents } from "./navigation.ts";
import { createPage, MARKDOWN, type Page, report, toTitle } from "./page.ts";
import { failOn, SiteError } from "./problems.ts";

/** A site to make from a folder of Markdown. */
export interface SiteOptions {
  source: string;
  /** Whether a sub-folder holds what a command wrote, and so no pages. */
  isOutput?: (folder: string) => boolean;
  /** The theme and the elements, by their paths within the site. */
  assets: Files;
  /** The name in the header. Left out: the home page's title, else the folder's name. */
  name?: string;
  /** The pages' language, such as `"fr"`. */
  language?: string;
  /** The folder within which a page may include files. Left out: the source. */
  includeRoot?: string;
  /** Sections that come first, in this order. The others follow by name. */
  sections?: readonly string[];
  /** The header's links: label to page. */
  shortcuts?: Readonly<Record<string, string>>;
  /** Further pages: path to Markdown. */
  generated?: Readonly<Record<string, string>>;
}

/**
 * A site's pages and all its files but the search index, in memory.
 * @throws {SiteError} with the file and line of each broken link and wrong demo.
 */
export async function renderSite(options: SiteOptions): Promise<{ pages: Page[]; files: Files }> {
  const { source, includeRoot = source, isOutput = () => false } = options;
  if (!statSync(source, { throwIfNoEntry: false })?.isDirectory()) throw new SiteError(`${source} is not a folder`);
  const folder = new Folder(source, isOutput);
  const pages = readPages(folder, options.generated ?? {});
  const files = new Map(options.assets);
  if (!pages.size) throw new SiteError(`${source} has no Markdown pages (.md)`);
  const context: Context = { folder, includeRoot, pages, files };
  for (const page of pages.values()) await render(page, context);
  for (const page of pages.values()) checkAnchors(page, context);
  const frame = await frameOf(context, options);
  frame.pages.forEach((page, index) => {
    if (files.has(page.url)) report(page, 1, `this page and another file would both be ${page.url}; rename one`);
    files.set(page.url, layOut(frame, index));
  });
  failOn(frame.pages.flatMap(({ problems }) => problems), source.replace(/[/\\]$/, ""));
  return { pages: frame.pages, files };
}

function readPages(folder: Folder, generated: Record<string, string>): Map<string, Page> {
  const pages = Object.entries(generated).map(([path, text]) => createPage(path, urlOf(path, folder), text));
  for (const path of folder.paths.filter((path) => MARKDOWN.test(path))) {
    try {
      pages.push(createPage(path, urlOf(path, folder), toText(folder.read(path))));
    } catch (error) {
      pages.push(createPage(path, urlOf(path, folder), ""));
      report(pages.at(-1)!, 1, (error as Error).message);
    }
  }
  return new Map(pages.filter(({ draft }) => !draft).map((page) => [page.path, page]));
}

/** A folder's `index.md`, or else its `README.md`, is its front page. */
function urlOf(path: string, folder: Folder): string {
  const beside = (name: string): string => posix.join(posix.dirname(path), name);
  const front = folder.find(beside("index.md")) ?? folder.find(beside("README.md"));
  return path === front ? beside("index.html") : path.normalize().replace(MARKDOWN, ".html");
}

/** Orders the pages, and adds a list of them all where there is no home page or the sidebar cannot hold them. */
async function frameOf(context: Context, options: SiteOptions): Promise<Frame> {
  const pages = inReadingOrder([...context.pages.values()], options.sections ?? []);
  const home = pages[0].url === "index.html" ? pages[0] : undefined;
  const name = options.name ?? home?.title ?? toTitle(basename(resolve(options.source)));
  let contents: Page | undefined;
  if (!home || needsContents(pages.length)) {
    contents = createPage("all-pages.md", home ? "all-pages.html" : "index.html", "# All pages");
    await render(contents, context);
    contents.html = `<div class="contents" data-pagefind-ignore>${listPages(pages, contents.url)}</div>`;
    pages.splice(home ? 1 : 0, 0, contents);
  }
  const shortcuts = Object.entries(options.shortcuts ?? {}).map(([label, path]): [string, Page] => {
    if (!context.pages.has(path)) throw new SiteError(`the header links to ${path}, which does not exist`);
    return [label, context.pages.get(path)!];
  });
  return { name, language: options.language ?? "en", pages, shortcuts, contents };
}
