import type { Agent } from "./agent.ts";
import type { Grid } from "./grid.ts";
import type { Tally } from "./population.ts";

/** What a score can be made of. */
export interface Achievements extends Tally {
  /** What the rules have awarded. */
  points: number;
}

/** The parts of a definition that the engine calls. Each may be left out. */
export interface Hooks<Member extends Agent = Agent, OwnGrid = Grid<Member>> {
  /** Lays the ground, before anyone is placed. A `map` takes its place. */
  landscape?(grid: OwnGrid): void;
  /** Called once the populations are placed. */
  setup?(grid: OwnGrid): void;
  /** Takes one step. By default it is `actInRandomOrder`. */
  step?(grid: OwnGrid): void;
  /** Whether the run has ended; it must change nothing. By default: when nobody is left, or one of several species. */
  ended?(grid: OwnGrid): boolean;
  /** Called for each new agent, once it is built. */
  born?(grid: OwnGrid, agent: Member): void;
  /** Called on the old run when the world is reset. */
  reset?(grid: OwnGrid): void;
  /** A random constructor argument of a type in `static parameters`; undefined leaves it to the engine. */
  argument?(grid: OwnGrid, type: string): unknown;
  /** More facts about an agent, for snapshots and the inspector. By default they are its traits. */
  describe?(grid: OwnGrid, agent: Member): object;
  /** A species' score. By default it is the number alive plus its points. */
  score?(achievements: Achievements): number;
}

export const HOOKS: readonly (keyof Hooks)[] = [
  "landscape",
  "setup",
  "step",
  "ended",
  "born",
  "reset",
  "argument",
  "describe",
  "score",
];

/** A world's hooks with the defaults filled in, and its named rules beside them. */
export type Rulebook<Member extends Agent = Agent, OwnGrid = Grid<Member>> =
  & Hooks<Member, OwnGrid>
  & Required<Pick<Hooks<Member, OwnGrid>, "step" | "describe" | "score">>;
