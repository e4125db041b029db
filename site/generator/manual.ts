import { inCheckout } from "./checkout.ts";
import type { Files } from "./context.ts";
import { referencePages } from "./reference/mod.ts";
import type { SiteOptions } from "./site.ts";

/** The project's own site. */
export async function manual(assets: Files): Promise<SiteOptions> {
  return {
    source: inCheckout("site", "pages"),
    includeRoot: inCheckout(),
    name: "critter-world",
    sections: ["Start", "Worlds", "Write", "Teach", "Reference"],
    shortcuts: { Docs: "getting-started.md", Lessons: "arena.md", Builder: "builder.md", Playground: "playground.md" },
    generated: await referencePages(),
    assets,
  };
}
