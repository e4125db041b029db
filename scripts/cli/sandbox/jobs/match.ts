import { explain, formatProblem, load, type Program } from "../../../../engine/classroom/sandbox/mod.ts";
import {
  forfeited,
  matchOptions,
  type Outcome,
  playOut,
  seatNames,
} from "../../../../engine/classroom/tournament/match.ts";
import { type AgentClass, OptionError, SpeciesError, type World } from "../../../../engine/mod.ts";
import { createWorld } from "../../../../engine/text/mod.ts";
import { UsageError } from "../../errors.ts";
import { FLOOD, type Guard } from "../guard.ts";
import type { Job } from "../protocol.ts";

export function matchJob({ conditions, seed, species }: Job<"match">, programs: Program[], guard: Guard): Outcome {
  const { rules, count, steps } = conditions, names = seatNames(programs.length);
  const classes: Record<string, AgentClass> = {};
  const forfeit = (seat: number, message: string, step?: number): Outcome =>
    forfeited({ seat, message, fatal: false }, step);
  let loading = 0, world: World | undefined;
  try {
    for (; loading < programs.length; loading++) {
      guard.beginLap();
      classes[names[loading]] = load(programs[loading], { ...guard.optionsFor(loading), seed })[species[loading]];
    }
    guard.count(count * names.length);
    world = createWorld({ rules, options: matchOptions(conditions, seed, names) }, classes);
    const outcome = playOut(world, names, steps, (alive) => guard.count(alive));
    guard.count(0);
    return outcome;
  } catch (error) {
    if (guard.flooder !== undefined) return forfeit(guard.flooder, FLOOD, world?.steps);
    if (error instanceof OptionError && error.option === "populations") {
      throw new UsageError(`${names.length} sides of ${count} do not fit; give a larger --size or a smaller --count`);
    }
    const seat = error instanceof SpeciesError ? names.indexOf(error.species) : loading;
    if (!programs[seat]) throw error;
    const problem = explain(error, programs[seat], species[seat]);
    return forfeit(seat, formatProblem(problem), problem.step);
  }
}
