import { TARGETS } from "../../../site/generator/assets.ts";
import { manual } from "../../../site/generator/manual.ts";
import { buildSite } from "../../../site/generator/site.ts";

export const needs = TARGETS;

export async function build(): Promise<void> {
  console.log(`dist/site: ${await buildSite(await manual())} pages`);
}
