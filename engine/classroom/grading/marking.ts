// From what an instructor asks for to the checks that every submission takes.
import { formatProblem, intendedSpecies, type Program, type SourceFile } from "../../languages/program/mod.ts";
import { courses } from "../../worlds/courses.ts";
import {
  type CheckPlan,
  type CheckTitle,
  type Observation,
  OWN_SPECIES,
  RULES,
  type StructureRule,
} from "../checks/data/mod.ts";
import { type Executor, Failure, type Watch } from "../executor/mod.ts";
import { compileAll, type KnownWorld, listCheckTitles, observe } from "../jobs/mod.ts";
import { compileOwnWorld } from "./compile.ts";
import { weighChecks, type WeighedCheck } from "./points.ts";
import { completed, type Located, refuseAt, refuseWord, type Scheme } from "./scheme.ts";

/** All that marking a submission takes, as plain data. */
export interface Marking {
  world: KnownWorld;
  plan: CheckPlan;
  checks: WeighedCheck[];
  solution?: Program;
  /** Where students write the rules: the world that the solution defines. */
  solutionWorld?: Program;
}

/**
 * Compiles the instructor's code, derives checks from the solution, and gives each check its points.
 * @throws {Failure} for any mistake of the instructor's, so that nobody is marked by it.
 */
export async function prepareMarking(
  executor: Executor,
  world: KnownWorld,
  scheme: Scheme = {},
  watch: Watch = {},
): Promise<Marking> {
  const code = new InstructorsCode(executor, world, watch);
  const { checks: openFiles = [], hiddenChecks = [], options } = scheme;
  const checks = await code.compile("checks", [...openFiles, ...hiddenChecks]);
  const written = await code.titlesOf(checks);
  const open = hiddenChecks.length ? await code.titlesOf(await code.compile("checks", openFiles)) : written;
  const marksRules = written.some(({ species }) => species === RULES);
  const solutionWorld = marksRules ? await code.compileWorld(scheme.solution) : undefined;
  const solution = solutionWorld ? undefined : await code.compile("solution", scheme.solution);

  const { species, stock, solved } = chooseSpecies(world, scheme, solution, written.map((title) => title.species));
  const derived = await code.observe(solution, solved, options);
  for (const files of solved.length ? scheme.alsoRight ?? [] : []) {
    const other = await code.compile("solution", completed(files, scheme.solution!));
    const rewritten = other?.outlines?.filter(({ file }) => files.some(({ name }) => name === file)) ?? [];
    const shared = solved.filter((species) => rewritten.some(({ name }) => name.toLowerCase() === species));
    derived.push(...await code.observe(other, shared, options));
  }
  const structure = scheme.structure?.map((rule) => withKnownOpponents(rule, world));
  const plan: CheckPlan = { species, stock, checks, derived, structure, options };
  const titles = await code.list(plan);
  return { world, plan, solution, solutionWorld, checks: weighChecks(titles, scheme, open) };
}

/** The species to mark, and of those, the ones that take the stock checks and the ones compared with the solution. */
function chooseSpecies(
  { source }: KnownWorld,
  scheme: Scheme,
  solution: Program | undefined,
  written: string[],
): Record<"species" | "stock" | "solved", string[]> {
  const course = typeof source === "string" ? courses[source] : undefined;
  const { assigned = [], given = [], list = [] } = course?.checks ?? {};
  const withStockChecks = [...new Set(list.map(({ species }) => species))];
  const inSolution = solution ? intendedSpecies(solution) : [];
  const forced = namesAmong(scheme.stock, withStockChecks, "a species with stock checks");
  const withOwnRules = scheme.structure?.some(({ value }) => value.species === OWN_SPECIES) ? [OWN_SPECIES] : [];
  const checkable = [...new Set([...inSolution, ...written, ...withStockChecks, ...withOwnRules])];
  const ownWork = inSolution.filter((name) => name !== (scheme.entry ?? course?.entry) && !given.includes(name));
  const implied = [...(ownWork.length ? ownWork : inSolution), ...written, ...forced];
  const asked = namesAmong(scheme.species, checkable, "a species for which there are checks");
  const named = [asked, implied, assigned].find((names) => names.length);
  if (!named) throw new Failure("this world has no stock checks. Give a solution, or checks of your own");

  const structured = scheme.structure?.map(({ value, where }) => ({ value: value.species, where }));
  const withStructure = namesAmong(structured, [...named, OWN_SPECIES], "a species that is marked");
  const species = [...new Set([...named, ...withStructure])];
  const stray = scheme.stock?.find(({ value }) => !species.includes(value.toLowerCase()));
  if (stray) refuseAt(stray, `${stray.value} is not among the species that are marked`);
  const solved = species.filter((name) => inSolution.includes(name) && !forced.includes(name));
  const stock = species.filter((name) =>
    forced.includes(name) || !(inSolution.includes(name) || written.includes(name))
  );
  return { species, stock, solved };
}

function withKnownOpponents({ value: rule, where }: Located<StructureRule>, { profile }: KnownWorld): StructureRule {
  const opponents = rule.rule === "beats" ? rule.opponents.map((value) => ({ value, where })) : [];
  namesAmong(opponents, profile.species, `a species of the ${profile.name}`);
  return rule;
}

function namesAmong(names: Located<string>[] = [], known: readonly string[], kind: string): string[] {
  const unknown = names.find(({ value }) => !known.includes(value.toLowerCase()));
  if (unknown) refuseWord(unknown, kind, known);
  return names.map(({ value }) => value.toLowerCase());
}

/** A program that fails every check with this message. */
export function unusable({ profile }: KnownWorld, message: string): Program {
  const problems = [{ severity: "error" as const, message }];
  return { rules: profile.name, language: "script", code: "", species: [], origins: [], problems };
}

/** A marking in two parts: for these species, and for the others. If one part would have no checks, it stays whole. */
export function splitMarking(marking: Marking, species: readonly string[]): [Marking, Marking?] {
  const isChosen = (name: string): boolean => species.includes(name);
  const parts = [partOf(marking, isChosen), partOf(marking, (name) => !isChosen(name))] as const;
  return parts.every(({ checks }) => checks.length) ? [...parts] : [marking];
}

function partOf(marking: Marking, isWanted: (species: string) => boolean): Marking {
  const { plan, checks } = marking;
  return {
    ...marking,
    plan: { ...plan, species: plan.species!.filter(isWanted) },
    checks: checks.filter(({ species }) => isWanted(species)),
  };
}

/** Jobs on the instructor's own code, in which any fault stops the work. */
class InstructorsCode {
  constructor(private executor: Executor, private world: KnownWorld, private watch: Watch) {}

  async compile(role: "solution" | "checks", files: SourceFile[] = []): Promise<Program | undefined> {
    if (!files.length) return;
    const sources = [{ files, as: role === "checks" ? role : "project" } as const];
    const [{ program, fault }] = await compileAll(this.executor, this.world, sources, { signal: this.watch.signal });
    if (fault !== undefined) throw new Failure(`the ${role} cannot be used. ${fault}`);
    const isEmpty = role === "solution" && !intendedSpecies(program).length;
    if (isEmpty) throw new Failure(`the solution has no species of the ${this.world.profile.name}`);
    return program;
  }

  async compileWorld(solution: SourceFile[] = []): Promise<Program | undefined> {
    const { program, fault } = await compileOwnWorld(this.executor, solution, this.watch.signal) ?? {};
    if (fault) throw new Failure(`the solution cannot be used. ${fault}`);
    return program;
  }

  list(plan: CheckPlan): Promise<CheckTitle[]> {
    return listCheckTitles(this.executor, this.world, unusable(this.world, ""), plan, this.watch);
  }

  async titlesOf(checks?: Program): Promise<CheckTitle[]> {
    return checks ? await this.list({ checks, stock: false }) : [];
  }

  async observe(solution: Program | undefined, species: string[], options: Scheme["options"]): Promise<Observation[]> {
    if (!solution) return [];
    try {
      const broken = solution.broken?.find((problem) => species.includes(problem.species!));
      if (broken) throw new Failure(formatProblem(broken));
      return await observe(this.executor, this.world, solution, { species, options }, this.watch);
    } catch (error) {
      throw error instanceof Failure ? new Failure(`the solution cannot be used. ${error.message}`, error) : error;
    }
  }
}
