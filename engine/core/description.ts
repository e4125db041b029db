import type { Agent, AgentClass } from "./agent.ts";
import type { Ground } from "./grid.ts";
import type { Run } from "./run.ts";
import type { Snapshot } from "./snapshot.ts";

/** One of a world's own options: a whole number from `min` to `max`, or, without `max`, a chance from 0 to 1. */
export interface OptionDescription {
  /** Left out where it depends on the world's size. */
  readonly default?: number;
  readonly min?: number;
  readonly max?: number;
  /** Whether it matters only at the start, so that `setOption` refuses it. */
  readonly fixed?: boolean;
}

/** A whole number on each cell. */
export interface LayerDescription {
  readonly max: number;
  readonly color: string;
}

export function rangeOf({ min = 0, max }: OptionDescription): { min: number; max: number; whole: boolean } {
  return { min, max: max ?? 1, whole: max !== undefined };
}

/** One part of a step. It is typed as a method so that any world's description is also a plain `Description`. */
export type Phase<Kind extends Agent> = { phase(run: Run<Kind>): void }["phase"];

/** All that the core, the elements, the command line and the manual know about a world. */
export interface Description<Kind extends Agent = Agent> {
  /** Its name in attributes, flags and records. */
  readonly name: string;
  readonly width: number;
  readonly height: number;
  /** Steps a second at which it is best watched. */
  readonly speed: number;
  /** The default populations at the default size. */
  readonly populations: Readonly<Record<string, number>>;
  /** The stock species. */
  readonly species: Readonly<Record<string, AgentClass<Kind>>>;
  /** The stock species that are not quiet: see `Species.quiet`. */
  readonly observers?: readonly AgentClass<Kind>[];
  /** The classes that a species may extend, by their public names. */
  readonly bases: Readonly<Record<string, abstract new () => Kind>>;
  /** The methods that a species must have. */
  readonly required: readonly string[];
  readonly options: Readonly<Record<string, OptionDescription>>;
  readonly layers: Readonly<Record<string, LayerDescription>>;
  readonly edges: "wrap" | "walls";
  readonly neighbors: 4 | 8;
  /** What a cell's ground can be besides open. */
  readonly ground?: Ground;
  /** Whether agents may share a cell. */
  readonly shared: boolean;
  /** Whether agents face a direction. Their first trait then holds it, as a way. */
  readonly facing: boolean;
  /** How many columns of numbers the rules keep for each agent. */
  readonly traits: number;

  /** The rules of one step, as phases. V8 also compiles their loops better apart than inlined into one function. */
  readonly phases: readonly Phase<Kind>[];
  /** Lays the ground of a world that has no map. */
  landscape?(run: Run<Kind>): void;
  /** Called for each new agent, once it is built. */
  welcome?(run: Run<Kind>, slot: number): void;
  /** Called on the old run when the world is reset. */
  farewell?(run: Run<Kind>): void;
  /** A random constructor argument, where the world has its own kinds. */
  argument?(type: string): unknown;
  /** Adds the world's own fields to a snapshot. */
  describe?(run: Run<Kind>, slot: number, snapshot: Snapshot): void;
  /** Whether the run has ended, where that is not a matter of species. */
  ended?(run: Run<Kind>): boolean;
}
