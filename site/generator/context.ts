import type { Folder } from "./folder.ts";
import type { Page } from "./page.ts";

/** The site's own folder in the output: the theme, the elements and the search index. */
export const ASSETS = "critter-world";

/** Files to write, by their paths within the site. */
export type Files = Map<string, Uint8Array | string>;

/** What rendering one page needs to know about the whole site. */
export interface Context {
  readonly folder: Folder;
  /** The folder within which a page may include files. */
  readonly includeRoot: string;
  /** The pages, by their paths within the source folder. */
  readonly pages: ReadonlyMap<string, Page>;
  /** The output. A file of the source folder is added once a page links to it. */
  readonly files: Files;
}
