import { type Description, oneOf, profileOf, type WorldProfile } from "../../core/mod.ts";
import { worlds } from "../../mod.ts";
import { CONSTANTS, type Family, membersOf } from "./names.ts";
import type { SourceFile } from "./program.ts";
import { capitalized } from "./words.ts";

/** All that a compiler knows of the world that species are for. It is plain data, so it can leave a sandbox. */
export interface Target {
  profile: WorldProfile;
  /** The name through which a species reaches the world's own, as in `Zoo.species.cat`. */
  className: string;
  /** The names in each family of constants. */
  constants: Record<string, string[]>;
  /** The methods and getters that a species inherits or must write. */
  methods: string[];
  /** The fields that it inherits, such as `info`. */
  fields: string[];
  /** The `static parameters` of the world's own species. */
  parameters: Record<string, readonly string[]>;
  /** The stock world whose base classes it has, and whose course therefore fits it. */
  course?: string;
  /** The files that came with the world, to describe its base classes to another language. */
  supplied: SourceFile[];
}

/** What a user's world offers besides its base classes. */
export interface Offer {
  constants?: Readonly<Record<string, Family>>;
  supplied?: SourceFile[];
}

const stockTargets = new Map<string, Target>();

/** @throws {OptionError} if `rules` names no stock world. */
export function stockTarget(rules: string): Target {
  oneOf("rules", rules, Object.keys(worlds));
  if (!stockTargets.has(rules)) stockTargets.set(rules, targetOf(worlds[rules]));
  return stockTargets.get(rules)!;
}

/** Describes a world. This runs its base classes' constructors, so do it for a user's world only in the sandbox. */
export function targetOf({ description }: { description: Description }, offer: Offer = {}): Target {
  const bases = Object.values(description.bases);
  const course = courseOf(description);
  const families = Object.entries({ ...CONSTANTS, ...offer.constants });
  const species = Object.entries(description.species);
  return {
    profile: profileOf(description),
    className: (course ?? description.name).split("-").map(capitalized).join("").replace(/^\d/, "World$&"),
    constants: Object.fromEntries(families.map(([name, family]) => [name, Object.keys(family)])),
    methods: [...new Set([...description.required, ...bases.flatMap(({ prototype }) => membersOf(prototype))])],
    fields: [...new Set(bases.flatMap(fieldsOf))],
    parameters: Object.fromEntries(species.map(([name, { parameters = [] }]) => [name, [...parameters]])),
    course,
    supplied: offer.supplied ?? [],
  };
}

function courseOf({ bases }: Description): string | undefined {
  const hasSameBases = (stock: Description): boolean => `${Object.keys(stock.bases)}` === `${Object.keys(bases)}`;
  return Object.keys(worlds).find((name) => hasSameBases(worlds[name].description));
}

function fieldsOf(Base: abstract new () => object): string[] {
  try {
    return Object.keys(Reflect.construct(Base, []));
  } catch {
    // A user's base class may need a world around it. The fields serve only hints.
    return [];
  }
}
