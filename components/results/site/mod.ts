/**
 * Turns a tournament's results into the files of a site that needs no server. It uses neither the DOM nor Deno, so the
 * command line and the staff page write the same ones.
 * @module
 */
export { DATA_FOLDER } from "../data.ts";
export { resultsPage, type SiteFile } from "./page.ts";
export { publicNames } from "./public.ts";
export { DEFAULT_MEGABYTES, resultsSite, type SiteOptions } from "./site.ts";
