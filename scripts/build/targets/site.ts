import { buildSite, manual } from "../../../site/generator/mod.ts";
import { SITE_TARGETS, siteAssets } from "../site-assets.ts";

export const needs = SITE_TARGETS;

export async function build(): Promise<void> {
  const options = await manual(await siteAssets());
  console.log(`dist/site: ${await buildSite(options)} pages`);
}
