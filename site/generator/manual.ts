import { root } from "../../scripts/paths.ts";
import { assets } from "./assets.ts";
import { referencePages } from "./reference/mod.ts";
import type { SiteOptions } from "./site.ts";

/** The project's own site. */
export async function manual(): Promise<SiteOptions> {
  return {
    source: root("site", "pages"),
    out: root("dist", "site"),
    includeRoot: root(),
    name: "critter-world",
    sections: ["Start", "Worlds", "Write", "Teach", "Reference"],
    shortcuts: { Docs: "getting-started.md", Lessons: "arena.md", Builder: "builder.md", Playground: "playground.md" },
    generated: await referencePages(),
    assets: await assets(),
  };
}
