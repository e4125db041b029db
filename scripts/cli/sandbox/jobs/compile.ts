import { compile, compileChecks, type Program } from "../../../../engine/languages/mod.ts";
import { compileJava } from "../../../../engine/languages/java/mod.ts";
import type { Guard } from "../guard.ts";
import type { Job } from "../protocol.ts";

/** Compiling runs none of the code. It is done here to use every core, and because a parser can be made to hang. */
export function compileJob({ files, rules, as }: Job<"compile">, _: Program[], guard: Guard): Program {
  guard.allowCompiling();
  if (as === "checks") return compileChecks(files, rules);
  return compile(files, rules, { java: compileJava, project: as === "project" });
}
