import { manual } from "../../../site/generator/mod.ts";
import { root } from "../../paths.ts";
import { MANUAL_TARGETS, manualAssets } from "../site-assets.ts";
import { writeSite } from "../write-site.ts";

export const needs = MANUAL_TARGETS;

export async function build(): Promise<void> {
  const options = await manual(await manualAssets());
  console.log(`dist/site: ${await writeSite(options, root("dist", "site"))} pages`);
}
