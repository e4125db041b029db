import { actInRandomOrder, Actor } from "./actor.ts";
import { Agent, type BaseClass } from "./agent.ts";
import { checkDescription, checkKeys } from "./definition-checks.ts";
import type { SpeciesTable, Variation, WorldClass, WorldDefinition } from "./definition.ts";
import type { Description } from "./description.ts";
import { oneOf, refuse, shaped } from "./errors.ts";
import type { Grid } from "./grid.ts";
import { HOOKS, type Rulebook } from "./rules.ts";
import { findSpeciesFault } from "./species-fault.ts";
import { USUAL_COUNT } from "./start.ts";
import { World } from "./world.ts";

type Nothing = Record<never, never>;
type AnyDefinition = Partial<WorldDefinition & Pick<Variation, "extends">>;

/**
 * Makes a world's class from its species and its rules, or from another world and what differs.
 *
 * ```ts
 * const Meadow = defineWorld({ name: "meadow", species: { rabbit: Rabbit, fox: Fox } });
 * new Meadow({ seed: 7 }).step(100);
 * ```
 * @throws {OptionError} if the definition is wrong.
 */
export function defineWorld<
  Member extends Agent,
  Option extends string,
  Trait extends string,
  Rules,
  Species extends SpeciesTable,
  NewOption extends string = never,
  NewTrait extends string = never,
  NewSpecies extends SpeciesTable = Nothing,
>(
  variation: Variation<Member, Option, Trait, Rules, Species, NewOption, NewTrait, NewSpecies>,
): WorldClass<Member, Option | NewOption, Trait | NewTrait, Rules, Species & NewSpecies>;
export function defineWorld<
  Species extends SpeciesTable,
  Member extends Agent = Agent,
  Option extends string = never,
  Trait extends string = never,
  Rules = Nothing,
>(
  definition: WorldDefinition<Member, Option, Trait, Rules, Species>,
): WorldClass<Member, Option, Trait, Rules, Species>;
// The mark lets a user's bundler drop the worlds that a page does not use; the ! keeps it in the built file.
/*! @__NO_SIDE_EFFECTS__ */
export function defineWorld(given: object): unknown {
  const definition: AnyDefinition = shaped("definition", given);
  checkKeys(definition);
  const description = Object.freeze(checkDescription(describe(definition)));
  const rules = Object.freeze(collectRules(definition));
  return class extends World {
    static override readonly description = description;
    static override readonly rules = rules;
    static readonly species = description.species;
  };
}

const USUAL = {
  width: 60,
  height: 40,
  speed: 10,
  edges: "wrap",
  neighbors: 8,
  shared: false,
  facing: false,
} as const;

function describe(definition: AnyDefinition): Description {
  const parent = definition.extends?.description;
  const own = lowerCaseKeys("species", definition.species);
  const bases = definition.bases ?? parent?.bases ?? usualBases(Object.values(own));
  const required = definition.required ?? parent?.required ?? (`${Object.keys(bases)}` === "Actor" ? ["act"] : []);
  const inherited = Object.entries(parent?.species ?? {})
    .filter(([, Class]) => !findSpeciesFault({ bases: shaped("bases", bases), required: [] }, Class));
  const species = { ...Object.fromEntries(inherited), ...own };
  const setting = <Key extends keyof typeof USUAL>(key: Key): Description[Key] =>
    (definition[key] ?? parent?.[key] ?? USUAL[key]) as Description[Key];
  return {
    name: definition.name!,
    species,
    width: setting("width"),
    height: setting("height"),
    speed: setting("speed"),
    populations: lowerCaseKeys("populations", definition.populations ?? usualPopulations(species, parent)),
    edges: setting("edges"),
    neighbors: setting("neighbors"),
    shared: setting("shared"),
    facing: setting("facing"),
    ground: definition.ground ?? parent?.ground,
    options: { ...parent?.options, ...shaped("options", definition.options ?? {}) },
    layers: { ...parent?.layers, ...shaped("layers", definition.layers ?? {}) },
    traits: [...new Set([...parent?.traits ?? [], ...shaped("traits", definition.traits ?? [], "array")])],
    bases,
    required,
    // Other rules may be able to tell what the parent's could not.
    quiet: definition.quiet ?? [],
    amendment: definition.amendment,
  };
}

function lowerCaseKeys<Value>(option: string, table: Readonly<Record<string, Value>> = {}): Record<string, Value> {
  return Object.fromEntries(Object.entries(shaped(option, table)).map(([name, value]) => [name.toLowerCase(), value]));
}

function usualBases(species: readonly { prototype?: unknown }[]): Record<string, BaseClass> {
  const actors = species.filter((Class) => Class?.prototype instanceof Actor).length;
  if (actors === 0) return { Agent };
  return actors === species.length ? { Actor } : { Actor, Agent };
}

/** The parent's populations for its species, and the usual count of each new one. */
function usualPopulations(species: SpeciesTable, parent?: Description): Record<string, number> {
  const counts = Object.keys(species).map((name): [string, number] => {
    const isInherited = parent && Object.hasOwn(parent.species, name);
    return [name, isInherited ? parent.populations[name] : USUAL_COUNT];
  });
  return Object.fromEntries(counts.filter(([, count]) => count !== undefined));
}

const USUAL_RULES: Rulebook = {
  step: actInRandomOrder,
  describe: describeTraits,
  score: ({ alive, points }) => alive + points,
};

function describeTraits({ traits }: Grid, agent: Agent): object {
  const facts: Record<string, number> = {};
  for (const name in traits) facts[name] = traits[name].get(agent);
  return facts;
}

function collectRules(definition: AnyDefinition): Rulebook {
  const inherited = definition.extends?.rules;
  const named = shaped("rules", definition.rules ?? {});
  // A misspelt replacement would otherwise change nothing, in silence.
  if (inherited) { for (const name in named) oneOf("rules", name, Object.keys(inherited), "a rule to replace"); }
  const hooks = HOOKS.filter((name) => definition[name] !== undefined).map((name) => [name, definition[name]]);
  const rules = { ...USUAL_RULES, ...inherited, ...named, ...Object.fromEntries(hooks) };
  for (const [name, rule] of Object.entries(rules)) if (typeof rule !== "function") refuse(name, "a function", rule);
  return rules;
}
