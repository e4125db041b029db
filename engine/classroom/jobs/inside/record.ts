import { type Recording, recordRun } from "../../../session/mod.ts";
import type { JobContext } from "../../sandbox/mod.ts";
import type { RecordRunInput } from "../mod.ts";
import { assemble, buildWorld } from "./assemble.ts";

export function record({ lineup, start, steps }: RecordRunInput, context: JobContext): Recording {
  const assembly = assemble(context, lineup, start.options.seed!);
  const world = buildWorld(context, assembly, start);
  return recordRun(world, { steps, species: assembly.species, beforeStep: () => context.beginStep(world) });
}
