import { readdirSync } from "node:fs";
import { worlds } from "../../../engine/mod.ts";
import { inCheckout } from "../checkout.ts";
import { speciesFile } from "../stock-sources.ts";
import { readDocs } from "./docs.ts";
import { elementsPage } from "./elements.ts";
import { readElements } from "./manifest.ts";
import { enginePage } from "./engine.ts";
import { optionsPage } from "./options.ts";

const ENGINE = "engine/mod.ts";
const CORE = "engine/core";

/** The pages that are generated from the code: path to Markdown. */
export async function referencePages(): Promise<Record<string, string>> {
  const species = Object.entries(worlds).flatMap(([rules, { description }]) =>
    Object.keys(description.species).map((name) => speciesFile(rules, name))
  );
  const core = readdirSync(inCheckout(CORE)).filter((name) => name.endsWith(".ts")).map((name) => `${CORE}/${name}`);
  // Read together, a name that the engine exports would be only a pointer to its file.
  const [engine, docs] = await Promise.all([readDocs([ENGINE]), readDocs([...species, ...core])]);
  const exported = engine.get(ENGINE)!;
  return {
    "elements.md": elementsPage(readElements()),
    "options.md": optionsPage(exported, docs),
    "engine.md": enginePage(
      exported,
      core.flatMap((path) => docs.get(path)!).filter(({ kind }) => kind === "class" || kind === "interface"),
    ),
  };
}
