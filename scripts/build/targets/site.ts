import { TARGETS } from "../../../site/generator/assets.ts";

export const needs = TARGETS;

export async function build(): Promise<void> {
  const { manual } = await import("../../../site/generator/manual.ts");
  const { buildSite } = await import("../../../site/generator/site.ts");
  // Pages that link to each other are still arriving, so a problem is only printed.
  await buildSite(await manual()).then(
    (count) => console.log(`dist/site: ${count} pages`),
    (error) => console.error(error.message),
  );
}
