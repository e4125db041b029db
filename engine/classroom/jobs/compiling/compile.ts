import {
  compile,
  compileChecks,
  compileWorld,
  loadLanguages,
  type Program,
  type SourceFile,
  splitWorld,
  type Target,
} from "../../../languages/mod.ts";
import type { JobContext } from "../../sandbox/mod.ts";
import type { Sources } from "../mod.ts";

const COMPILE_SECONDS = 10;

export async function compileSources(
  { files, as, only, target }: Sources & { target: Target },
  context: JobContext,
): Promise<Program> {
  context.allowSeconds(COMPILE_SECONDS);
  await loadLanguages(files);
  return as === "checks" ? compileChecks(files, target) : compile(files, target, { project: as === "project", only });
}

export async function compileWorldAmong(
  { files }: { files: readonly SourceFile[] },
  context: JobContext,
): Promise<{ program?: Program; rest: SourceFile[] }> {
  context.allowSeconds(COMPILE_SECONDS);
  await loadLanguages(files);
  const { world, species } = splitWorld(files);
  return { program: world.length ? compileWorld(world) : undefined, rest: species };
}
