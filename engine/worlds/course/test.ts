// What a check is given, and what a course tells the checks about its world.
import type { Agent, Direction, Grid, Snapshot, Traits, World, WorldOptions } from "../../core/mod.ts";

/** A world's options, its own included. */
export type SceneOptions = WorldOptions & Record<string, unknown>;

/** Whom to watch, for how long, and the options of their world. */
export interface WatchOptions extends SceneOptions {
  /** The size of the crowd. */
  count?: number;
  /** The steps that each critter lives at least, if it does not die. */
  steps?: number;
  /** The arguments of their constructor. */
  args?: readonly unknown[];
}

/** One of the student's critters in a scene. */
export interface Critter {
  readonly id: number;
  /** What each method last answered: at its birth, then in each step of its life. */
  readonly history: Record<string, unknown>[];
  /** It as it is now, or undefined once it has died. */
  readonly now: Snapshot | undefined;
  /** All that the world has had from one of its methods so far. */
  answers(method: string): unknown[];
  /** Calls a method between two steps, as the world would in its turn. */
  ask(method: string, ...args: unknown[]): unknown;
}

/** A real world with the student's species in it. */
export interface Scene {
  readonly world: World;
  /** Adds one of the student's critters: without `x` and `y`, far from the others. */
  add(where?: Traits & { x?: number; y?: number }): Critter;
  step(count?: number): void;
}

/** One call that the rules made to a critter. */
export interface Call {
  readonly method: string;
  /** The critter's age in steps: 0 at its birth. */
  readonly step: number;
  /** Its argument in words, such as `hippo` for an opponent or `"%"` for a glyph. */
  readonly given: string | number;
  readonly answer: unknown;
  /** The answer as messages give it. All spellings of a colour have the same word. */
  readonly word: string;
  /** What `Staging.senses` found as its turn began. */
  readonly senses: Readonly<Record<string, boolean>>;
}

/** Where a critter stands. */
export interface Position {
  readonly x: number;
  readonly y: number;
  /** Quarter turns clockwise from north; 0 where agents face no direction. */
  readonly facing: number;
}

/** The record of one critter that was put through a situation. */
export interface Life {
  /** What the world gave its constructor. */
  readonly args: readonly unknown[];
  /** The one that was born before it in the same world. */
  readonly elder: Life | undefined;
  /** At its birth, and after each step that it survived. */
  readonly positions: readonly Position[];
  callsOf(method: string): readonly Call[];
  /** The calls of a method that came before `call`. */
  callsBefore(call: Call, method: string): readonly Call[];
}

/** What a check is given. The stock checks and instructors' use nothing else. */
export interface Test {
  /** A new world, with nobody in it unless the options say so, and the student's code loaded afresh. */
  scene(options?: SceneOptions): Scene;
  /** Runs one critter alone, then a crowd, and calls `verify` with each. Returns the crowd. */
  watch(options: WatchOptions, verify?: (critter: Critter) => unknown): Critter[];
  /**
   * The lives of a few hundred critters, alone and in crowds, with meals, fights, mates and neighbours at any time.
   * `method` is the one that the check is about. Each of the `samples` adds some 2,000 lives, for counting odds.
   */
  lives(method: string, samples?: number): Life[];
  /** Fails at the simplest of these lives in which a method does not answer what `expected` does, if that is defined. */
  predict(lives: readonly Life[], method: string, expected: (call: Call, life: Life) => unknown): void;
  /** Fails unless a method answers as that of the world's own species does. Chance must have no part in it. */
  asStock(method: string, args?: readonly unknown[]): void;
  /** Fails unless the world passes the constructor arguments of these types. */
  takes(...types: string[]): void;
  /** Fails unless the student's world has a rule, hook or species of this name that is not a stock world's. */
  replaces(name: string): void;
  equal(label: string, actual: unknown, expected: unknown): void;
  repeats(label: string, actual: readonly unknown[], pattern: readonly unknown[], options?: RepeatOptions): void;
  color(label: string, actual: unknown, expected: string): void;
  isColor(actual: unknown, expected: string): boolean;
  chance(label: string, hits: number, trials: number, probability: number): void;
  fail(message: string): never;
}

export interface RepeatOptions {
  /** Whether the values may begin anywhere in the pattern. */
  anyStart?: boolean;
}

/** The body of a check. It passes unless it fails a comparison or returns `false`. */
export type Check = (test: Test) => unknown;

/** One rule of one of a course's species, and its check. */
export interface StockCheck {
  readonly species: string;
  /** The last part of its id, such as `"moves"`. */
  readonly key: string;
  /** States the rule. */
  readonly name: string;
  readonly check: Check;
}

/** How to put a critter of a world, or of a variation of it, through situations. */
export interface Staging {
  /** The method in which a critter takes its turn. */
  readonly turn: string;
  /** Whether to compare how it turns and where it goes, as different answers of `turn` can come to the same. */
  readonly comparesSteps?: boolean;
  /** Whether glyphs are no part of the course. */
  readonly ignoresGlyphs?: boolean;
  /** The glyphs of a class that leaves `toString` out, if not `?`. */
  readonly plainGlyphs?: readonly string[];
  /** Glyphs that the world's species show besides the one that they are born with. */
  readonly otherGlyphs?: readonly string[];
  /** The options under which nothing happens but what a situation brings about. */
  readonly options: Readonly<Record<string, number>>;
  /** Options that shorten waits, for all but the longest situations. */
  readonly shortcuts?: Readonly<Record<string, number>>;
  /** Where critters cannot tell the world's size: the side of a world in which one alone often meets the walls. */
  readonly side?: number;
  /** For those of the world's own species that change with age: the steps that the longest life must last. */
  readonly horizons?: Readonly<Record<string, number>>;
  /** How far a critter senses in a straight line, if further than its neighbours. */
  readonly reach?: number;
  /** By method, the answers of a stranger that loses every fight that it can. `heading` is `CENTER` if it is to stay. */
  strangerAnswers(heading: Direction, toward: Direction): Readonly<Record<string, unknown>>;
  /** What a critter can sense besides its neighbours, by names that follow "with". */
  senses?(grid: Grid, agent: Agent): Record<string, boolean>;
}

/** A course's checks. */
export interface CourseChecks {
  /** The species that its students write. */
  readonly assigned: readonly string[];
  /** Those that it hands out. They have checks for the lesson's exercises, and are marked only when asked for. */
  readonly given: readonly string[];
  readonly list: readonly StockCheck[];
  readonly staging: Staging;
}
