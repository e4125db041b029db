/**
 * Makes a site with live demos from a folder of Markdown: a course's notes, or the manual.
 * @module
 */
export { ASSETS, type Files } from "./context.ts";
export { escape } from "./escape.ts";
export { manual } from "./manual.ts";
export type { ElementDeclaration, Entry, Manifest } from "./reference/manifest.ts";
export { searchIndex } from "./search.ts";
export { renderSite, type SiteOptions } from "./site.ts";
