import { renderSite, searchIndex, type SiteOptions } from "../../site/generator/mod.ts";
import { isOutputFolder, OutputFolder } from "../cli/output/folder.ts";

/** Renders, indexes and writes a site, and returns the number of its pages. */
export async function writeSite(options: SiteOptions, out: string): Promise<number> {
  const folder = new OutputFolder(out, "site", [options.source]);
  const { pages, files } = await renderSite({ ...options, isOutput: isOutputFolder });
  folder.write(new Map([...files, ...await searchIndex(pages, files)]));
  return pages.length;
}
