import { type Random, random } from "./random.ts";

/** What every species has in common, in every world. */
export abstract class Agent {
  /** The types of the constructor's arguments, such as `["boolean", "int"]`. The world passes random values. */
  declare static parameters?: readonly string[];

  /** Its picture in `view="sprites"`: an emoji, or the name of a stock sprite such as `"fox"`. */
  declare static sprite?: string;

  /** Use this instead of `Math.random`, and the same seed gives the same run. */
  get random(): Random {
    return random;
  }

  /** Any CSS colour. Read once at birth and once after each step. */
  getColor(): string {
    return "black";
  }

  /** The glyph that stands for this agent, under 1,000 characters. Read once at birth and once after each step. */
  toString(): string {
    return "?";
  }
}

/** A class of agents: a species. */
export interface AgentClass<Kind extends Agent = Agent> {
  new (...args: never[]): Kind;
  readonly prototype: Kind;
  readonly parameters?: readonly string[];
  readonly sprite?: string;
}
