import type { Agent, AgentClass } from "./agent.ts";

/** How a species has fared in a run. */
export interface Tally {
  alive: number;
  kills: number;
  /** Those born or converted in a step, so not those that were placed or added. */
  births: number;
}

/** A species within one run. */
export interface Species<Kind extends Agent = Agent> extends Tally {
  readonly name: string;
  /** Its position among the world's species, which are in order of name. */
  readonly index: number;
  readonly Class: AgentClass<Kind>;
  /** A quiet species is a stock one that could never tell when its looks, or those of others, are read. */
  readonly quiet: boolean;
  /** Whether it was asked for, added or born. */
  listed: boolean;
  /** How many it has had in all. */
  created: number;
}
