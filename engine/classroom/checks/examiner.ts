import { closest } from "../../core/mod.ts";
import { capitalized, firstError, formatProblem, type Problem, type Program } from "../../languages/program/mod.ts";
import { RulesError, SpeciesError, worlds } from "../../mod.ts";
import type { WorldSource } from "../executor/mod.ts";
import { causeOf, explain, innermostOf, LoadError } from "../explain/mod.ts";
import { type OpenWorld, openWorld } from "../sandbox/mod.ts";
import { type CheckResult, RULES } from "./data/mod.ts";
import { StockModels } from "./derived/stock.ts";
import { fail, Failure } from "./expect.ts";
import type { Loaded, Subject } from "./subject.ts";

/** Where a program is checked or observed. */
export interface Venue {
  /** Left out: the stock world that the program was compiled for, or the one that it defines. */
  world?: WorldSource;
  /** A job's way to open a world, which holds the code to its limits. */
  open?(source: WorldSource, seed: number | string): OpenWorld;
  /** Called before each short stretch of work. */
  beginLap?(): void;
}

export type Verdict = Pick<CheckResult, "passed" | "message" | "problem" | "replay">;

/** The stock worlds never change, so what is seen of their species serves every submission. */
const stockModels = new Map<string, StockModels>();

/** Loads one program for its checks, and lays what goes wrong to the code that it is in. */
export class Examiner {
  readonly program: Program;
  readonly source: WorldSource;
  readonly stock: StockModels;
  readonly #open: NonNullable<Venue["open"]>;
  readonly #beginLap: () => void;

  constructor(program: Program, { world, open = openForChecks, beginLap = () => {} }: Venue) {
    this.program = program;
    this.source = world ?? (program.definesWorld ? program : program.rules);
    this.#open = open;
    this.#beginLap = beginLap;
    this.stock = this.#findStock();
    this.stock.beginLap = beginLap;
  }

  open(seed: number | string): OpenWorld {
    return this.#open(this.source, seed);
  }

  /**
   * `isWithheld` switches off the world's own species of that name. `within` is a world that stays open, for checks
   * whose own classes extend its bases.
   */
  subjectFor(species: string, isWithheld: boolean, within?: OpenWorld): Subject {
    const { program } = this;
    const load = (seed: number | string): Loaded => {
      if (program.definesWorld || species === RULES) return this.#loadOwnWorld(species, seed);
      const world = within ?? this.open(seed);
      const classes = world.load(program, isWithheld ? { withheld: species } : {});
      return { World: world.World, classes: { ...world.species, ...classes } };
    };
    const fields = program.outlines?.flatMap((outline) => outline.fields);
    const hasStaticState = fields?.some(({ isStatic, isFinal }) => isStatic && !isFinal) ?? true;
    return { species, load, hasStaticState, beginLap: this.#beginLap };
  }

  /** Runs a check of a species. `checks` is the program that it is written in, if a user wrote it. */
  judge(species: string | undefined, work: () => void, checks?: Program): Verdict {
    const error = firstError(this.program) ?? this.program.broken?.find((each) => each.species === species);
    if (error) return broken(error);
    try {
      if (species) this.#require(species);
      work();
      return { passed: true, message: "" };
    } catch (thrown) {
      if (!(thrown instanceof Failure)) return this.#explain(thrown, checks);
      return { passed: false, message: thrown.message, ...thrown.replay && { replay: thrown.replay } };
    }
  }

  #require(species: string): void {
    const { program, source } = this;
    if (species === RULES) {
      if (!program.definesWorld && typeof source === "string") fail("This code defines no world of its own.");
    } else if (!program.definesWorld && !program.species.includes(species)) {
      const slip = closest(species, program.species);
      fail(`There is no class ${capitalized(species)}.${slip ? ` Is ${capitalized(slip)} meant to be it?` : ""}`);
    }
  }

  #loadOwnWorld(species: string, seed: number | string): Loaded {
    const { World, species: others } = this.#open(this.program.definesWorld ? this.program : this.source, seed);
    if (species === RULES) return { World, classes: others };
    const Species = others[species] ?? World.description.species[species];
    if (!Species) fail(`There is no class ${capitalized(species)}.`);
    return { World, classes: { ...others, [species]: Species } };
  }

  #explain(thrown: unknown, checks?: Program): Verdict {
    const { program, source } = this;
    const worldsOwn = typeof source === "string" || source === program ? [] : [source];
    const thrower = innermostOf(causeOf(thrown), checks ? [program, checks] : [program]);
    const isStudents = thrown instanceof LoadError || (program.definesWorld && thrown instanceof RulesError) ||
      (thrown instanceof SpeciesError && program.species.includes(thrown.species));
    if (thrower ? thrower === program : isStudents) return broken(explain(thrown, program));
    const isInTheWorld = thrown instanceof RulesError || thrown instanceof SpeciesError;
    if (!thrower && isInTheWorld && worldsOwn.length > 0) return broken(explain(thrown, worldsOwn[0]));
    const problem = explain(thrown, checks ?? program);
    return { passed: false, message: `The check itself went wrong. ${formatProblem(problem)}` };
  }

  #findStock(): StockModels {
    const { source } = this;
    if (typeof source !== "string") return new StockModels((seed) => this.open(seed).World);
    if (!stockModels.has(source)) stockModels.set(source, new StockModels(() => worlds[source]));
    return stockModels.get(source)!;
  }
}

function broken(problem: Problem): Verdict {
  return { passed: false, message: formatProblem(problem), problem };
}

function openForChecks(source: WorldSource, seed: number | string): OpenWorld {
  const world = openWorld(source, { seed });
  return { ...world, load: (program, options) => world.load(program, { isCheck: true, ...options }) };
}
