// What `defineWorld` takes and gives.
import type { Agent, AgentClass } from "./agent.ts";
import type { Description, OptionDescription } from "./description.ts";
import type { Grid } from "./grid.ts";
import type { Input } from "./inputs.ts";
import type { WorldOptions } from "./options.ts";
import type { Hooks, Rulebook } from "./rules.ts";
import type { World } from "./world.ts";

/** Species by name. */
export type SpeciesTable = Readonly<Record<string, AgentClass>>;

/** A world's class: `new` makes a run of it. */
export interface WorldClass<
  Member extends Agent = Agent,
  Option extends string = never,
  Trait extends string = never,
  Rules = unknown,
  Species extends SpeciesTable = SpeciesTable,
> {
  /** `inputs` and `revision` are a record's, for `replay`. */
  new (options?: WorldOptions<Member> & Partial<Record<Option, number>>, inputs?: Input[], revision?: number): World;
  /** Its defaults, options and species, as data. */
  readonly description: Description<Member>;
  /** Its own species, to extend or test. */
  readonly species: Species;
  /** Its hooks and named rules, for a variation to call. */
  readonly rules: Readonly<Rulebook<Member, Grid<Member, Option, Trait, Rules>> & Rules>;
}

/** What a definition may say about a world, besides its species and its rules. */
export interface Settings<Member extends Agent, Option extends string, Trait extends string>
  extends Partial<Omit<Description<Member>, "name" | "species" | "options" | "traits">> {
  /** Its name in attributes, flags and records: lower-case letters, digits and hyphens. */
  name: string;
  /** Its own options. Each is also an attribute, a flag and a slider. */
  options?: Readonly<Record<Option, OptionDescription>>;
  /** The names of the whole numbers that the rules keep on each agent, for `grid.traits`. */
  traits?: readonly Trait[];
}

/** A world that is written from nothing. */
export interface WorldDefinition<
  Member extends Agent = Agent,
  Option extends string = string,
  Trait extends string = string,
  Rules = object,
  Species extends SpeciesTable = SpeciesTable,
> extends Settings<Member, Option, Trait>, Hooks<Member, Grid<Member, Option, Trait, Rules>> {
  /** Its species, by name. */
  species: Species;
  /** The rules that a variation may replace one by one, for `grid.rules`. */
  rules?: Rules;
}

/**
 * A world that differs from another in what it names. Its species, options, layers, traits and rules are added to the
 * other's, or replace those of the same name. Anything else that it names replaces the other's.
 */
export interface Variation<
  Member extends Agent = Agent,
  Option extends string = string,
  Trait extends string = string,
  Rules = object,
  Species extends SpeciesTable = SpeciesTable,
  NewOption extends string = string,
  NewTrait extends string = string,
  NewSpecies extends SpeciesTable = SpeciesTable,
> extends
  Settings<NoInfer<Member>, NewOption, NewTrait>,
  Hooks<
    NoInfer<Member>,
    Grid<NoInfer<Member>, NoInfer<Option | NewOption>, NoInfer<Trait | NewTrait>, NoInfer<Rules>>
  > {
  /** The world that it starts from. */
  extends: WorldClass<Member, Option, Trait, Rules, Species>;
  /** More species. With `bases` of its own, it keeps only those of the other's species that extend them. */
  species?: NewSpecies;
  /** Those of the other's named rules that it replaces. */
  rules?: Partial<NoInfer<Rules>>;
}
