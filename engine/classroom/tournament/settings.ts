// From what staff choose, by flags or in a form, to what `hold` takes.
import type { Program, SourceFile } from "../../languages/program/mod.ts";
import { type Attributes, parseWorld } from "../../text/mod.ts";
import { type Executor, Failure, UsageError, type Watch } from "../executor/mod.ts";
import type { Scheme } from "../grading/mod.ts";
import { compileAll, type KnownWorld } from "../jobs/mod.ts";
import { baseName } from "../submissions/mod.ts";
import { defaultConditions } from "./conditions.ts";
import type { Choices } from "./entrants.ts";
import type { HoldOptions } from "./hold.ts";
import type { Conditions, Seed } from "./match.ts";

export interface TournamentSettings {
  seeds: Seed[];
  steps?: number;
  count?: number;
  freeForAll?: boolean;
  /** How many Swiss rounds to play, in place of a round robin. */
  swiss?: number;
  bracket?: number;
  /** Who is in every match, as "ant:25 lion:5". */
  bystanders?: string;
  /** The code of the instructor's own bystanders. */
  support?: readonly SourceFile[];
  /** The world's size, map and options. Its `populations` and `place` are for a lab, and do not count here. */
  attributes?: Attributes;
}

export interface TournamentPlan extends Pick<HoldOptions, "seeds" | "format" | "rounds" | "bracket"> {
  conditions: Conditions;
}

/** @throws {Failure} or an `OptionError`, if the settings make no tournament. */
export async function planTournament(
  executor: Executor,
  world: KnownWorld,
  settings: TournamentSettings,
  watch?: Watch,
): Promise<TournamentPlan> {
  const { seeds, steps, count, freeForAll, swiss, bracket, bystanders } = settings;
  if (freeForAll && swiss) throw new UsageError("a tournament has Swiss rounds or is a free-for-all, and not both");
  const support = bystanders ? await compileSupport(executor, world, settings.support, watch) : undefined;
  const attributes = { ...settings.attributes, populations: bystanders, place: undefined };
  const { options } = parseWorld(attributes, [...world.otherSpecies, ...support?.species ?? []], world.profile);
  const isSupportUsed = support?.species.some((name) => Object.hasOwn(options.populations ?? {}, name));
  return {
    conditions: defaultConditions(world, { options, steps, count, bystanders: isSupportUsed ? support : undefined }),
    seeds,
    format: freeForAll ? "free-for-all" : swiss ? "swiss" : "round-robin",
    rounds: swiss,
    bracket,
  };
}

async function compileSupport(
  executor: Executor,
  world: KnownWorld,
  files: readonly SourceFile[] = [],
  watch?: Watch,
): Promise<Program | undefined> {
  if (!files.length) return undefined;
  const [{ program, fault }] = await compileAll(executor, world, [{ files, as: "project" }], watch);
  if (fault !== undefined) throw new Failure(`the assignment's bystanders cannot be used. ${fault}`);
  return program;
}

/** What an assignment says of the entries. The species that it marks are homework, and not a student's own. */
export function choicesOf({ entry, species, solution = [] }: Scheme = {}): Choices {
  const marked = species?.map(({ value }) => value) ?? solution.map(({ name }) => baseName(name).split(".")[0]);
  return { preferred: entry ? [entry] : [], assigned: marked.map((name) => name.toLowerCase()) };
}
