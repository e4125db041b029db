import type { Agent, AgentClass, BaseClass } from "./agent.ts";
import type { Ground } from "./board.ts";
import { refuse, whole } from "./errors.ts";

/**
 * One of a world's own options. Without `max` it is a chance from 0 to 1. With it, it is a whole number from `min` to
 * `max`, or any number between them if one of the three has a fraction.
 */
export interface OptionDescription {
  /** Left out where the rules work it out, as from the world's size. */
  readonly default?: number;
  readonly min?: number;
  readonly max?: number;
  /** Whether it matters only at the start, so that `setOption` refuses it and it gets no slider. */
  readonly fixed?: boolean;
}

/** A whole number on each cell, 0 at first, drawn beneath the agents. */
export interface LayerDescription {
  readonly max: number;
  /** The CSS colour of a cell at `max`. */
  readonly color: string;
}

/** A change to a world's rules, after which some stored runs come out differently. */
export interface Amendment {
  /** Counts from 2. Records carry it. */
  readonly revision: number;
  /** What has changed, for such a run to say when it is opened. */
  readonly notice: string;
}

/** A world's definition without its rules, and with every default filled in. */
export interface Description<Member extends Agent = Agent> {
  /** Its name in attributes, flags and records. */
  readonly name: string;
  /** Its own species, by their lower-case names. */
  readonly species: Readonly<Record<string, AgentClass<Member>>>;
  /** Cells from west to east: 60 by default. */
  readonly width: number;
  /** Cells from north to south: 40 by default. */
  readonly height: number;
  /** Steps a second at which it is best watched: 10 by default. */
  readonly speed: number;
  /** The default populations at the default size: by default, 25 of each species. */
  readonly populations: Readonly<Record<string, number>>;
  /** Whether the world is a torus, which is the default, or is walled. */
  readonly edges: "wrap" | "walls";
  /** Whether the corners count as neighbours, as they do by default. */
  readonly neighbors: 8 | 4;
  /** Whether agents may share a cell. */
  readonly shared: boolean;
  /** Whether agents face a direction, at first a random one. */
  readonly facing: boolean;
  /** What a cell's ground can be besides open. Only a walled world can have walls inside. */
  readonly ground?: Exclude<Ground, "open">;
  /** Its own options. Each is also an attribute, a flag and a slider. */
  readonly options: Readonly<Record<string, OptionDescription>>;
  /** Its layers, such as grass, scent or fire. */
  readonly layers: Readonly<Record<string, LayerDescription>>;
  /** The names of the whole numbers that the rules keep on each agent, such as its hunger. */
  readonly traits: readonly string[];
  /** The classes that a species may extend, by their public names: by default `Actor` or `Agent`. */
  readonly bases: Readonly<Record<string, BaseClass<Member>>>;
  /** The methods that a species must have. */
  readonly required: readonly string[];
  /**
   * The species that cannot tell when anyone's looks are read, nor in which order others graze. While a run holds
   * no others, it skips the reading after each step.
   */
  readonly quiet: readonly AgentClass[];
  /** The latest change to the rules that altered stored runs. */
  readonly amendment?: Amendment;
}

/** The values that an option can take. */
export interface OptionRange {
  min: number;
  max: number;
  whole: boolean;
}

export function rangeOf({ default: usual = 0, min = 0, max }: OptionDescription): OptionRange {
  return { min, max: max ?? 1, whole: [usual, min, max].every(Number.isInteger) };
}

/** Returns `value` if the option can take it. */
export function checkOption(name: string, option: OptionDescription, value: unknown, subject?: string): number {
  const range = rangeOf(option);
  if (range.whole) return whole(name, value, range.min, range.max, subject);
  if (typeof value === "number" && value >= range.min && value <= range.max) return value;
  refuse(name, `a ${option.max === undefined ? "chance" : "number"} from ${range.min} to ${range.max}`, value, subject);
}
