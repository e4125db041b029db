import { manual } from "../../../site/generator/mod.ts";
import { root } from "../../paths.ts";
import { SITE_TARGETS, siteAssets } from "../site-assets.ts";
import { writeSite } from "../write-site.ts";

export const needs = SITE_TARGETS;

export async function build(): Promise<void> {
  const options = await manual(await siteAssets());
  console.log(`dist/site: ${await writeSite(options, root("dist", "site"))} pages`);
}
