// From a lab's files to the programs that its world runs.
import type { Failure } from "../../../engine/classroom/executor/mod.ts";
import { describeWorld, knownStockWorld, type KnownWorld } from "../../../engine/classroom/jobs/mod.ts";
import {
  compile,
  compileWorld,
  type Dialect,
  firstError,
  formatProblem,
  type Problem,
  type Program,
  type SourceFile,
  splitWorld,
  starterOf,
  type Target,
} from "../../../engine/languages/mod.ts";
import { questionExecutor } from "./executors.ts";
import { loadLanguagesOf } from "./languages.ts";

/** What a student's files are compiled with. */
export interface Surroundings {
  rules: string;
  support: readonly SourceFile[];
}

/** A student's files, ready to run. */
export interface Build {
  files: readonly SourceFile[];
  world: KnownWorld;
  /** The student's species, or else their world. */
  program: Program;
  /** The species that the exercise supplies. */
  bystanders?: Program;
}

/** There is no build if an error is among the problems. The world may be known all the same. */
export interface Compilation {
  problems: Problem[];
  world?: KnownWorld;
  build?: Build;
}

/** @throws {TextError} if `rules` names no world and no file defines one, or an `Error` if the support is broken. */
export async function compileFiles(
  files: readonly SourceFile[],
  { rules, support }: Surroundings,
): Promise<Compilation> {
  await loadLanguagesOf([...files, ...support]);
  const own = splitWorld(files);
  const ownWorld = own.world.length ? leniently((project) => compileWorld(own.world, { project })) : undefined;
  if (ownWorld && firstError(ownWorld)) return { problems: ownWorld.problems };
  let world: KnownWorld;
  try {
    world = ownWorld ? await describeWorld(questionExecutor(), ownWorld) : await givenWorld({ rules, support });
  } catch (error) {
    if (!ownWorld) throw error;
    return { problems: [problemOf(error)] };
  }
  const ownSpecies = own.species.length ? compileSpecies(own.species, world.target) : undefined;
  const problems = [...ownSpecies?.problems ?? [], ...ownWorld?.problems ?? []];
  if (firstError({ problems })) return { problems, world };
  const supplied = splitWorld(support).species;
  const bystanders = supplied.length ? sound(compile(supplied, world.target)) : undefined;
  return { problems, world, build: { files, world, program: (ownSpecies ?? ownWorld)!, bystanders } };
}

/** The mistakes that can be found without running anything. `target` is the world as it was last known. */
export function findMistakes(files: readonly SourceFile[], target?: Target): Problem[] {
  const { world, species } = splitWorld(files);
  const inWorld = world.length ? compileWorld(world).problems : [];
  const inSpecies = species.length && target ? compile(species, target).problems : [];
  return [...inWorld, ...inSpecies];
}

/** A broken file stops nothing unless a species needs it. Where a stock species would stand in unnoticed, it does. */
export function compileSpecies(files: readonly SourceFile[], target: Target): Program {
  return leniently(
    (project) => compile(files, target, { project }),
    ({ broken = [] }) => !broken.some(({ species }) => target.profile.species.includes(species!)),
  );
}

/** The starter of a lab that was given no files. */
export async function sampleFor(surroundings: Surroundings, dialect: Dialect): Promise<SourceFile[]> {
  if (surroundings.support.length) await loadLanguagesOf([...surroundings.support, { name: `_${dialect.ending}` }]);
  const { target } = await givenWorld(surroundings);
  return [starterOf(target, dialect.name)];
}

/** What went wrong, for the list of problems. */
export function problemOf(error: unknown): Problem {
  const { problem, message } = error as Failure;
  return problem ?? { severity: "error", message };
}

/** The world that the exercise supplies, or else the stock one. */
async function givenWorld({ rules, support }: Surroundings): Promise<KnownWorld> {
  const { world } = splitWorld(support);
  return world.length ? await describeWorld(questionExecutor(), sound(compileWorld(world))) : knownStockWorld(rules);
}

/** Compiles all the files. If that fails, it tries without those that nothing needs, whose errors become warnings. */
function leniently(build: (project: boolean) => Program, isEnough = (_: Program) => true): Program {
  const whole = build(false);
  if (!firstError(whole)) return whole;
  const needed = build(true);
  if (firstError(needed) || !isEnough(needed)) return whole;
  const warn = (problem: Problem): Problem =>
    problem.severity === "error"
      ? { ...problem, severity: "warning", message: `${problem.message} The world runs without this code.` }
      : problem;
  return { ...needed, problems: whole.problems.map(warn) };
}

function sound(program: Program): Program {
  const error = firstError(program);
  if (error) throw new Error(`The code that comes with this exercise has a mistake. ${formatProblem(error)}`);
  return program;
}
