import { existsSync } from "node:fs";
import { root } from "../../scripts/paths.ts";
import { assets } from "./assets.ts";
import { referencePages } from "./reference/mod.ts";
import type { SiteOptions } from "./site.ts";

// Places for the pages and files that are still being written, so that links to them hold.
const awaited = ["performance"]
  .filter((name) => !existsSync(root("site", "pages", `${name}.md`))).map((name) => [`${name}.md`, ""]);

/** The project's own site. */
export async function manual(): Promise<SiteOptions> {
  return {
    source: root("site", "pages"),
    out: root("dist", "site"),
    includeRoot: root(),
    name: "critter-world",
    sections: ["Start", "Worlds", "Write", "Teach", "Reference"],
    shortcuts: { Docs: "getting-started.md", Lessons: "arena.md", Builder: "builder.md", Playground: "playground.md" },
    generated: { ...Object.fromEntries(awaited), ...await referencePages() },
    assets: await assets(),
  };
}
