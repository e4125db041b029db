// Random rules. They are written out, as the handouts leave a freedom in them that no one solution shows.
import { COMPASS } from "../../../core/mod.ts";
import type { Call, Check, Life, Test } from "../test.ts";
import { countOf, times } from "./rules.ts";
import { spell } from "./spell.ts";

/** In a shorter life, whether a draw can be seen depends on how it fell. */
const FEWEST_LEGS = 7;

/** A choice that each critter draws for itself, once. */
export interface BirthDraw {
  /** Each choice in words, such as "a new ant heads NORTH". */
  choices: readonly string[];
  /** The index of a critter's choice, or -1 if its life does not show it. */
  read(life: Life): number;
}

/** Fails unless the choices are equally likely, for the first critter of a world too, and whatever the last one drew. */
export function drawsAtBirth(test: Test, lives: readonly Life[], { choices, read }: BirthDraw): void {
  const drawn = new Map(lives.map((life) => [life, read(life)]));
  const known = lives.filter((life) => drawn.get(life)! >= 0);
  const all = known.map((life) => drawn.get(life)!);
  const firsts = known.filter((life) => !life.elder).map((life) => drawn.get(life)!);
  const gaps = known
    .filter((life) => life.elder && drawn.get(life.elder)! >= 0)
    .map((life) => (drawn.get(life)! - drawn.get(life.elder!)! + choices.length) % choices.length);

  const chance = 1 / choices.length;
  choices.forEach((choice, index) => test.chance(choice, countOf(all, index), all.length, chance));
  choices.forEach((choice, index) => {
    test.chance(`as the first in its world, ${choice}`, countOf(firsts, index), firsts.length, chance);
  });
  for (const gap of choices.keys()) {
    const label = "its draw follows from that of the one before it (do they share a static field?)";
    test.chance(label, countOf(gaps, gap), gaps.length, chance);
  }
}

/** A random choice that is kept for a leg, then drawn again. */
export interface Legs {
  method: string;
  length: number;
  choices: readonly unknown[];
  /** Whether a call is part of a leg. By default all are. */
  counts?(call: Call): boolean;
}

/** The first leg may be short. */
export function keepsLegs(legs: Legs): Check {
  const { method, length, choices, counts = () => true } = legs;
  const words = choices.map((choice) => spell(choice));
  return (test) => {
    const lives = test.lives(method, 1);
    const walks = new Map(lives.map((life) => [life, life.callsOf(method).filter(counts)]));
    const stray = [...walks.values()].flat().find(({ word }) => !words.includes(word));
    if (stray) test.fail(`in step ${stray.step}: expected one of ${words.join(", ")}, got ${stray.word}`);

    const midLeg = new Map([...walks.values()].flatMap((walk) => changesInMidLeg(walk, length)));
    test.predict(lives, method, (call) => midLeg.get(call));

    const longWalks = [...walks.values()].filter((walk) => walk.length >= FEWEST_LEGS * length);
    if (longWalks.length === 0) test.fail(`it hardly ever answers one of ${words.join(", ")}`);
    if (longWalks.every((walk) => firstChange(walk) === walk.length)) {
      test.fail("it never draws again: every leg is like its first");
    }
    if (longWalks.every((walk) => firstChange(walk) > length)) {
      test.fail(`the first leg is too long: none of ${longWalks.length} drew again after ${length}`);
    }
    checkDraws(test, words, length, longWalks.map((walk) => drawsOf(walk, length)));
    drawsAtBirth(test, lives, {
      choices: words.map((word) => `it begins with ${word}`),
      read: (life) => words.indexOf(walks.get(life)![0]?.word),
    });
  };
}

/** Legs of five moves in a random direction. */
export function wanders(method: string, counts?: Legs["counts"]): Check {
  return keepsLegs({ method, length: 5, choices: COMPASS, counts });
}

/** The first change shows where legs begin. Without one, this is the length of the walk. */
function firstChange(walk: readonly Call[]): number {
  const index = walk.findIndex(({ word }) => word !== walk[0].word);
  return index < 0 ? walk.length : index;
}

/** The calls that change the answer in the middle of a leg, each with the answer that it should have kept. */
function changesInMidLeg(walk: readonly Call[], length: number): [Call, unknown][] {
  const start = firstChange(walk);
  return walk.flatMap((call, index): [Call, unknown][] => {
    const isInALeg = index > start && (index - start) % length !== 0;
    return isInALeg && call.word !== walk[index - 1].word ? [[call, walk[index - 1].answer]] : [];
  });
}

/** What was drawn for each leg. */
function drawsOf(walk: readonly Call[], length: number): string[] {
  const start = firstChange(walk);
  const later = walk.filter((_, index) => index >= start && (index - start) % length === 0);
  return [...times(Math.ceil(start / length), walk[0].word), ...later.map(({ word }) => word)];
}

function checkDraws(test: Test, words: readonly string[], length: number, lives: readonly string[][]): void {
  const draws = lives.flat();
  const turns = lives.flatMap((life) =>
    life.slice(1).map((draw, index) => (words.indexOf(draw) - words.indexOf(life[index]) + words.length) % words.length)
  );
  const chance = 1 / words.length;
  for (const word of words) test.chance(`${word} is drawn`, countOf(draws, word), draws.length, chance);
  for (const turn of words.keys()) {
    const label = turn === 0 ? `after ${length}, the same is drawn again` : "a draw follows from the one before it";
    test.chance(label, countOf(turns, turn), turns.length, chance);
  }
}
