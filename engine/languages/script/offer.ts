import type { CompileJob } from "../language.ts";
import { speciesNames, type Target, WORLD_NAMES } from "../program/mod.ts";

/** What the engine offers to one program. */
export interface EngineOffer {
  /** The world that it is for; left out if it defines its own. */
  target?: Target;
  /** The stock worlds. */
  stock: Target[];
  /** The engine's names that are in scope. */
  names: readonly string[];
  /** Each class that a species may extend, with the methods that it must then write. */
  bases: Map<string, readonly string[]>;
  /** The names of each world's own species, by the world's name in scope. */
  species: Map<string, readonly string[]>;
  /** The names in each family of constants. */
  constants: Map<string, readonly string[]>;
  /** What a species inherits or must write. */
  methods: readonly string[];
  fields: readonly string[];
}

export function offerFor(job: Pick<CompileJob, "setting" | "stock" | "isChecks">): EngineOffer {
  const stock = job.stock.map(({ target }) => target);
  const target = job.setting?.target;
  const inReach = target ? [target] : stock;
  const bases = inReach.flatMap(({ profile }) => profile.bases.map((base) => [base, profile.required] as const));
  const shared = {
    stock,
    species: new Map(inReach.map(({ className, profile }) => [className, profile.species])),
    constants: new Map(Object.entries(inReach[0].constants)),
  };
  if (!target) {
    const everyBase = new Map([["Actor", ["act"]], ["Agent", []], ...bases]);
    return { ...shared, names: WORLD_NAMES, bases: everyBase, methods: ["act", "getColor", "toString"], fields: [] };
  }
  const names = [...speciesNames(target), ...job.isChecks ? ["check"] : []];
  return { ...shared, target, names, bases: new Map(bases), methods: target.methods, fields: target.fields };
}
