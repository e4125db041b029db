/**
 * For a sandbox that holds the compilers and every language's runtime. The lab's does not: it compiles on the page.
 * @module
 */
import { loadRuntime } from "../../../languages/mod.ts";
import type { Request } from "../../executor/mod.ts";
import { handle, type Handler, useRuntime } from "../../sandbox/mod.ts";
import { COMPILE, COMPILE_WORLD } from "../mod.ts";
import { compileSources, compileWorldAmong } from "./compile.ts";

export const COMPILING_HANDLERS: Handler[] = [
  handle(COMPILE, compileSources),
  handle(COMPILE_WORLD, compileWorldAmong),
];

/** Loads the runtimes that a request's new programs need. */
export async function loadRuntimesFor({ programs }: Request): Promise<void> {
  for (const { language } of programs) {
    const createRuntime = await loadRuntime(language);
    if (createRuntime) useRuntime(language, createRuntime);
  }
}
