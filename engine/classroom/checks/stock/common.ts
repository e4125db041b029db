// Rules that several worlds share.
import { Direction } from "../../../core/constants.ts";
import { spell } from "../expect.ts";
import type { Critter } from "../scene.ts";
import type { AddCheck, Check, Test, WatchOptions } from "../test.ts";

export const { NORTH, EAST, SOUTH, WEST, CENTER } = Direction;
/** Clockwise from the north. */
export const COMPASS: readonly Direction[] = [NORTH, EAST, SOUTH, WEST];
/** 3 north, 3 east, 3 south, 3 west. */
export const SQUARE: readonly Direction[] = COMPASS.flatMap((direction) => times(3, direction));

/** What students are asked to write in one world. */
export interface Assignment {
  /** The methods of an exercise, each with what it returns until the student writes it. */
  readonly methods: Readonly<Record<string, string>>;
  /** The name of the constructor's parameter, for the species that have one. */
  readonly parameters?: Readonly<Record<string, string>>;
  checks(check: AddCheck): void;
}

export function times<Value>(count: number, value: Value): Value[] {
  return Array(count).fill(value);
}

export function countOf(values: readonly unknown[], wanted: unknown): number {
  return values.filter((value) => value === wanted).length;
}

/** "at birth" or "after step 3", for a place in a critter's history. */
export function moment(step: number): string {
  return step ? `after step ${step}` : "at birth";
}

export function isAlways(color: string, options: WatchOptions = {}): Check {
  return (test) =>
    test.watch({ steps: 20, count: 2, ...options }, ({ history }) => {
      history.forEach(({ getColor }, step) => test.color(`colour ${moment(step)}`, getColor, color));
    });
}

/** `glyphFor` gets the critter's last move, which is undefined before its first. */
export function looksLike(glyphFor: string | ((lastMove: unknown) => string), options: WatchOptions = {}): Check {
  return (test) =>
    test.watch({ steps: 26, ...options }, ({ history }) => {
      let lastMove: unknown;
      history.forEach(({ getMove, toString: glyph }, step) => {
        lastMove = getMove ?? lastMove;
        const cause = typeof glyphFor === "string" || !lastMove ? "" : ` (a move ${spell(lastMove)})`;
        test.equal(
          `glyph ${moment(step)}${cause}`,
          glyph,
          typeof glyphFor === "string" ? glyphFor : glyphFor(lastMove),
        );
      });
    });
}

/** The glyph of a bird, given its beaks clockwise from the north. */
export function beak(beaks: string): (lastMove: unknown) => string {
  return (lastMove) => beaks[Math.max(0, COMPASS.indexOf(lastMove as Direction))];
}

export function movesIn(pattern: readonly Direction[], options: WatchOptions = {}): Check {
  return (test) =>
    test.watch({ steps: 40, ...options }, (critter) => test.repeats("move", critter.answers("getMove"), pattern));
}

/** The constructor's argument must come from the world, which is seen by `trait` differing within a crowd. */
export function takesRandom(type: string, trait: (critter: Critter) => unknown): Check {
  return (test) => {
    if (new Set(test.watch({ count: 32, steps: 1 }).map(trait)).size > 1) return;
    test.fail(
      `all 32 came out alike. The constructor needs its parameter, and outside Java: static parameters = ["${type}"];`,
    );
  };
}

/** A random choice that is kept for a leg, then drawn again. */
export interface Legs {
  /** What the values are called, such as "move". */
  label: string;
  length: number;
  choices: readonly unknown[];
  read(critter: Critter): unknown[];
}

/** The first leg may be short. The crowd is a multiple of the leg's length, so that a shared counter shows. */
export function keepsLegs(legs: Legs, options: WatchOptions = {}): Check {
  const { length, choices, read } = legs;
  return (test) => {
    const crowd = test.watch({ count: length * Math.ceil(18 / length), steps: 24 * length, ...options }, (critter) => {
      drawsOf(test, legs, read(critter));
    });
    const lives = crowd.map((critter) => drawsOf(test, legs, read(critter))), draws = lives.flat();
    const again = lives.flatMap((life) => life.slice(1).map((draw, index) => draw === life[index]));
    if (!again.includes(false)) test.fail(`it never draws again: every ${legs.label} is like its first`);
    for (const choice of choices) {
      test.chance(`${spell(choice)} is drawn`, countOf(draws, choice), draws.length, 1 / choices.length);
    }
    test.chance(`after ${length}, the same is drawn again`, countOf(again, true), again.length, 1 / choices.length);
    if (crowd.every((critter) => new Set(read(critter).slice(0, length + 1)).size === 1)) {
      test.fail(`the first leg is too long: none of ${crowd.length} drew again after ${length}`);
    }
    if (lives.every(([first]) => first === lives[0][0])) {
      test.fail(`all ${crowd.length} began with ${spell(lives[0][0])}: the first leg is drawn at random too`);
    }
  };
}

/** Legs of five moves in a random direction. */
export function wanders(read: Legs["read"], options?: WatchOptions): Check {
  return keepsLegs({ label: "move", length: 5, choices: COMPASS, read }, options);
}

/** The value of each leg. Fails if one changes within a leg. */
function drawsOf(test: Test, { label, length, choices }: Legs, values: unknown[]): unknown[] {
  const draws = values.slice(0, 1);
  let start: number | undefined;
  values.forEach((value, index) => {
    const where = `${label} ${index + 1}`, before = values[index - 1];
    if (!choices.includes(value)) {
      test.fail(`${where}: expected one of ${choices.map(spell).join(", ")}, got ${spell(value)}`);
    }
    if (index && value !== before && start === undefined) {
      // The first change shows where legs begin. The legs before it all drew the same.
      start = index % length;
      draws.push(...times(Math.ceil(index / length) - 1, before));
    }
    if (start === undefined) return;
    const done = (index - start) % length;
    if (!done) draws.push(value);
    else if (value !== before) {
      test.fail(`${where}: expected ${spell(before)}, got ${spell(value)}, only ${done} into a leg of ${length}`);
    }
  });
  return draws;
}
