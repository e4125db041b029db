import { formatProblem } from "../../../languages/program/mod.ts";
import { OptionError, type World } from "../../../mod.ts";
import { type Recording, recordRun } from "../../../session/mod.ts";
import { UsageError } from "../../executor/mod.ts";
import { findDescriptor } from "../../explain/mod.ts";
import type { JobContext } from "../../sandbox/mod.ts";
import {
  forfeited,
  lineupOf,
  type MatchInput,
  matchOptions,
  type Outcome,
  playOut,
  type RecordInput,
  seatNames,
} from "../../tournament/mod.ts";
import { assemble, type Assembly, buildWorld } from "./assemble.ts";

/** Plays a match. If an entry fails in it, it is played again with plain looks, in case a rival's were the cause. */
export function playMatch(input: MatchInput, context: JobContext<number>): Outcome {
  const oddSeats = new Set<number>();

  function onOddLooks(seat: number): void {
    if (!oddSeats.has(seat)) context.tell(seat);
    oddSeats.add(seat);
  }

  context.refuseFloods();
  const outcome = context.withSpares(() => play(input, context, onOddLooks));
  if (input.hasPlainLooks) return { ...outcome, hasPlainLooks: true };
  if (!outcome.forfeit) return outcome;
  const again = play({ ...input, hasPlainLooks: true }, context, onOddLooks);
  return again.forfeit?.seat === outcome.forfeit.seat ? outcome : { ...again, hasPlainLooks: true };
}

function play(input: MatchInput, context: JobContext<never>, onOddLooks: (seat: number) => void): Outcome {
  const { conditions, sides, seed } = input;
  let world: World | undefined;
  try {
    const started = begin(input, context, assemble(context, lineupOf(input), seed, onOddLooks));
    world = started;
    const outcome = playOut(started, seatNames(sides.length), conditions.steps, () => context.countStep(started));
    context.countStep(started);
    return outcome;
  } catch (thrown) {
    const fault = context.findFault(thrown);
    if (fault?.seat === undefined) throw thrown;
    const { seat, problem } = fault;
    return forfeited({ seat, message: formatProblem(problem), fatal: false }, problem.step ?? world?.steps);
  }
}

function begin({ conditions, seed, sides }: MatchInput, context: JobContext<never>, assembly: Assembly): World {
  const options = matchOptions(conditions, seed, seatNames(sides.length));
  try {
    return buildWorld(context, assembly, { rules: conditions.rules, options });
  } catch (error) {
    if (!(error instanceof OptionError && error.option === "populations")) throw error;
    throw new UsageError(
      `${sides.length} sides of ${conditions.count} do not fit; give a larger size or a smaller count`,
    );
  }
}

export function recordMatch({ contest, ...input }: RecordInput, context: JobContext): Recording {
  const assembly = assemble(context, lineupOf(input), input.seed);
  const world = begin(input, context, assembly);
  const beforeStep = (): void => context.beginStep(world);
  // A getter for a sprite did not run in the match, and its failure must not cost the recording.
  const withSprites = Object.entries(assembly.species).filter(([, Species]) => !findDescriptor(Species, "sprite")?.get);
  return recordRun(world, { steps: contest.steps, contest, species: Object.fromEntries(withSprites), beforeStep });
}
