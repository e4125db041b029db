import { close, createIndex } from "pagefind";
import { ASSETS, type Files } from "./context.ts";
import type { Page } from "./page.ts";
import { SiteError } from "./problems.ts";

/** Pagefind's ready-made interfaces, which the theme has no use for. */
const UNUSED = /-(ui|highlight)\./;

/** The files of the search index over the pages, whose HTML is in `files`. */
export async function searchIndex(pages: Page[], files: Files): Promise<Files> {
  try {
    const { index, errors } = await createIndex();
    if (!index) throw new SiteError(`the search index failed: ${errors.join("; ")}`);
    for (const { url } of pages) {
      const encoded = url.split("/").map(encodeURIComponent).join("/");
      errors.push(...(await index.addHTMLFile({ url: encoded, content: files.get(url) as string })).errors);
    }
    const result = await index.getFiles();
    errors.push(...result.errors);
    if (errors.length) throw new SiteError(`the search index failed: ${errors.join("; ")}`);
    const used = result.files.filter(({ path }) => !UNUSED.test(path));
    return new Map(used.map(({ path, content }) => [`${ASSETS}/search/${path.replaceAll("\\", "/")}`, content]));
  } finally {
    await close();
  }
}
