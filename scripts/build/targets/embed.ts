import { readFile, writeFile } from "node:fs/promises";
import { root } from "../../paths.ts";
import { bundleText } from "../bundle.ts";

export const needs = ["elements"];

export async function build(): Promise<void> {
  const script = await bundleText("components/embed/embed.ts");
  const page = await readFile(root("components/embed/embed.html"), "utf8");
  await writeFile(root("dist/embed.html"), page.replace("<script>", () => `<script>${script.trim()}`));
}
