import { bundlePage } from "../bundle.ts";

export const needs = ["elements"];

export async function build(): Promise<void> {
  await bundlePage("components/embed/embed.html", "components/embed/embed.ts");
}
