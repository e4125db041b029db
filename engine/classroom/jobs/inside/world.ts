import type { WorldSource } from "../../executor/mod.ts";
import { isActor, type JobContext } from "../../sandbox/mod.ts";
import type { KnownWorld } from "../mod.ts";

export function describe(
  { source }: { source: WorldSource },
  context: JobContext,
): Omit<KnownWorld, "source" | "profile"> {
  const { World, target, species } = context.openWorld(source, 1);
  const takesEntries = !Object.values(World.description.bases).every(isActor);
  return { target, otherSpecies: Object.keys(species), takesEntries };
}
