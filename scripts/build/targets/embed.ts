import { mkdir, readFile, writeFile } from "node:fs/promises";
import * as esbuild from "esbuild";
import { root } from "../../paths.ts";
import { SHARED } from "../bundle.ts";

export const needs = ["elements"];
export const budgets = { "embed.html": 2 };

export async function build(): Promise<void> {
  const entryPoints = ["components/embed/embed.ts"];
  const { outputFiles } = await esbuild.build({ ...SHARED, entryPoints, format: "iife", write: false });
  const page = await readFile(root("components/embed/embed.html"), "utf8");
  await mkdir(root("dist"), { recursive: true });
  await writeFile(root("dist/embed.html"), page.replace("<script>", () => `<script>${outputFiles[0].text.trim()}`));
}
