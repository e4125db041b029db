// One solution's checks, tried on right and wrong versions. It locks down the realm, so it needs a process of its own.
import { type CheckPlan, type CheckResult, listChecks, observeSolution } from "../../../engine/classroom/checks/mod.ts";
import type { WorldSource } from "../../../engine/classroom/executor/mod.ts";
import { openWorld, useRuntime } from "../../../engine/classroom/sandbox/mod.ts";
import { random } from "../../../engine/core/mod.ts";
import {
  compile,
  compileWorld,
  firstError,
  loadLanguages,
  loadRuntime,
  type Program,
  type SourceFile,
  type Target,
} from "../../../engine/languages/mod.ts";
import type { Agent } from "../../../engine/mod.ts";
import type { Case } from "./corpus.ts";

await loadLanguages();
useRuntime("java", (await loadRuntime("java"))!);

const ORACLE = { seeds: [1, 2, 3], steps: 520, count: 40, elders: 300, youth: 290 };

export class Trial {
  readonly target: Target;
  readonly solution: Program;
  readonly #species: string;
  readonly #world: WorldSource;
  #fingerprint?: string;

  constructor({ world, species, files }: Case) {
    this.#species = species;
    this.#world = typeof world === "string" ? world : compileWorld(world);
    this.target = openWorld(this.#world, { seed: 1 }).target;
    this.solution = this.compile(files)!;
  }

  /** Undefined if the files do not compile. */
  compile(files: SourceFile[]): Program | undefined {
    const program = compile(files, this.target);
    return firstError(program) ? undefined : program;
  }

  derive(): CheckPlan {
    return { derived: observeSolution(this.solution, { world: this.#world, species: [this.#species] }) };
  }

  /** `luck` gives the program other draws than it would get. */
  firstFailure(program: Program, plan: CheckPlan, luck = 0): CheckResult | undefined {
    const open = (source: WorldSource, seed: number | string): ReturnType<typeof openWorld> => {
      const world = openWorld(source, { seed: `${seed} ${luck}` });
      const load: typeof world.load = (each, options) => {
        const classes = world.load(each, { isCheck: true, ...options });
        return luck === 0 ? classes : { ...classes, [this.#species]: luckier(classes[this.#species], luck) };
      };
      return { ...world, load };
    };
    for (const check of listChecks(program, { ...plan, species: [this.#species], world: this.#world, open })) {
      const result = check.run();
      if (!result.passed) return result;
    }
    return undefined;
  }

  /** Whether whole runs of the default world, which owe nothing to the checks, tell it from the solution. */
  runsDifferently(program: Program): boolean {
    this.#fingerprint ??= this.#fingerprintOf(this.solution);
    return this.#fingerprintOf(program) !== this.#fingerprint;
  }

  /** Few live to be old in the default world, so these are left alone until then. */
  #lateFightsOf(program: Program, seed: number): string {
    const { World, load } = openWorld(this.#world, { seed });
    const species = { [this.#species]: load(program)[this.#species] };
    const world = new World({ seed, species, populations: { [this.#species]: ORACLE.elders } });
    world.step(ORACLE.youth);
    const others = world.speciesNames.filter((name) => name !== this.#species);
    while (world.steps < ORACLE.steps && world.countOf(this.#species) > 0 && world.population < ORACLE.elders * 3) {
      world.add(others[world.steps % others.length]);
      world.step();
    }
    return world.checksum();
  }

  #fingerprintOf(program: Program): string {
    const marks: unknown[] = [];
    for (const seed of ORACLE.seeds) {
      const { World, load } = openWorld(this.#world, { seed });
      const world = new World({ seed, species: { [this.#species]: load(program)[this.#species] } });
      world.add(this.#species, ORACLE.count);
      while (world.steps < ORACLE.steps && world.countOf(this.#species) > 0) {
        const own = world.steps < 60 ? world.agents().filter(({ species }) => species === this.#species) : [];
        const showsGlyphs = world.description.name !== "arena";
        marks.push(own.map(({ color, glyph }) => color + (showsGlyphs ? glyph : "")).join());
        world.step();
      }
      marks.push(world.checksum(), this.#lateFightsOf(program, seed));
    }
    return marks.join();
  }
}

type Class = new (...args: never[]) => Agent;

/** Skips some draws at birth and in each turn, which leaves every distribution as it is. */
function luckier(Species: Class, luck: number): Class {
  const skip = (): void => Array.from({ length: 5 * luck }).forEach(() => random.next());
  class Luckier extends Species {
    constructor(...args: never[]) {
      skip();
      super(...args);
    }
  }
  for (const method of ["getMove", "getMoveDirection", "getAttack", "act"]) {
    const own = Reflect.get(Species.prototype, method);
    if (!own) continue;
    const value = function (this: Agent, ...args: unknown[]): unknown {
      skip();
      return own.apply(this, args);
    };
    Object.defineProperty(Luckier.prototype, method, { value, writable: true });
  }
  return Luckier;
}
