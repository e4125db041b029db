import { type Random, random } from "./random.ts";
import { NOBODY } from "./sentinels.ts";
import { turn } from "./turn.ts";

/** The row that an agent was last given in its run's columns, or `NOBODY`. */
export let rememberedSlot: (agent: object) => number;
export let rememberSlot: (agent: Agent, slot: number) => void;

/** What every species has in common, in every world. */
export abstract class Agent {
  /** The types of the constructor's arguments, such as `["boolean", "int"]`. The world passes random values. */
  declare static parameters?: readonly string[];
  /** Its picture in `view="sprites"`: an emoji, or the name of a stock sprite such as `"fox"`. */
  declare static sprite?: string;

  #slot = takeItsPlace(this);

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

  static {
    rememberedSlot = (agent) => #slot in agent ? agent.#slot : NOBODY;
    rememberSlot = (agent, slot) => {
      agent.#slot = slot;
    };
  }
}

/** The agent that a world is building takes its row at once, so that its constructor can already look around. */
function takeItsPlace(agent: Agent): number {
  if (turn.expected !== Object.getPrototypeOf(agent)) return NOBODY;
  turn.expected = undefined;
  turn.agents[turn.slot] = agent;
  return turn.slot;
}

/** A class of agents: a species. */
export interface AgentClass<Member extends Agent = Agent> {
  new (...args: never[]): Member;
  readonly prototype: Member;
  readonly parameters?: readonly string[];
  readonly sprite?: string;
}

/** A class that species extend. */
export type BaseClass<Member extends Agent = Agent> = abstract new (...args: never[]) => Member;

/** A species' name, or a class, which takes in its subclasses. */
export type Kind<Member extends Agent = Agent> = string | BaseClass<Member>;
