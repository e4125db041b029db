import { FoodType, Speed } from "../constants.ts";
import { spell } from "../../../classroom/checks/expect.ts";
import type { Critter } from "../../../classroom/checks/scene.ts";
import type { AddCheck, Check, Test } from "../../../classroom/checks/test.ts";
import {
  type Assignment,
  beak,
  CENTER,
  countOf,
  EAST,
  isAlways,
  looksLike,
  movesIn,
  NORTH,
  SOUTH,
  SQUARE,
  takesRandom,
  wanders,
  WEST,
} from "../../../classroom/checks/stock/common.ts";

/** Nobody starves while it is being watched. */
const FED = { starvation: 1e9 };
const MOVES_AWAKE = 8, LONGEST_NAP = 5;

export const zoo: Assignment = {
  methods: { "getMove()": "Direction.CENTER", "getFoodType()": "FoodType.GRASS", "getSpeed()": "Speed.MEDIUM" },
  parameters: { ant: "stepsNorth" },
  checks(check: AddCheck): void {
    function traits(species: string, color: string, food: FoodType, speed: Speed, glyph?: string): void {
      check(species, `is ${color}`, isAlways(color));
      if (glyph) check(species, `looks like ${glyph}`, looksLike(glyph));
      check(species, `eats ${spell(food).toLowerCase()}`, eats(food));
      check(species, `has the speed ${spell(speed)}`, hasSpeed(speed));
    }

    traits("ant", "black", FoodType.GRASS, Speed.FAST, "%");
    check("ant", "moves north, east, north, … if stepsNorth is true", movesIn([NORTH, EAST], { args: [true] }));
    check("ant", "moves south, west, south, … if stepsNorth is false", movesIn([SOUTH, WEST], { args: [false] }));
    check("ant", "gets stepsNorth from the world, at random", takesRandom("boolean", (ant) => movesOf(ant)[0]));

    traits("bird", "red", FoodType.GRASS, Speed.FAST);
    check("bird", "looks like ^ > v < for its last move, and ^ at first", looksLike(beak("^>v<")));
    check("bird", "moves 3 north, 3 east, 3 south, 3 west", movesIn(SQUARE));

    traits("cat", "magenta", FoodType.MEAT, Speed.MEDIUM, "c");
    check("cat", "makes 5 moves in a random direction, then draws again", wanders(movesOf, FED));

    traits("lion", "orange", FoodType.MEAT, Speed.SLOW);
    check(
      "lion",
      "looks like L, and Z after a step that it slept through",
      looksLike((move) => move === CENTER ? "Z" : "L", { ...FED, steps: 80 }),
    );
    check(
      "lion",
      "moves as the cat, and after a sleep resumes its leg",
      wanders((lion) => movesOf(lion).filter((move) => move !== CENTER), FED),
    );
    check("lion", "sleeps 0 to 5 steps after every 8 moves", sleeps);

    traits("rock", "gray", FoodType.MEAT, Speed.SLOW, "o");
    check("rock", "never moves", movesIn([CENTER]));

    traits("lemming", "blue", FoodType.GRASS, Speed.FAST, "e");
    check("lemming", "moves east", movesIn([EAST]));
  },
};

function movesOf(critter: Critter): unknown[] {
  return critter.answers("getMove");
}

function eats(food: FoodType): Check {
  return (test) => {
    const scene = test.scene(), critter = scene.add();
    for (let step = 1; step <= 40; step++) {
      scene.step();
      test.equal(`food in step ${step}`, critter.ask("getFoodType"), food);
    }
  };
}

function hasSpeed(speed: Speed): Check {
  return (test) =>
    test.watch(
      { count: 2, steps: 40 },
      (critter) => test.repeats("speed in step", critter.answers("getSpeed"), [speed]),
    );
}

function sleeps(test: Test): void {
  const lions = test.watch({ ...FED, count: 16, steps: 220 }, (lion) => napsOf(test, lion));
  const lives = lions.map((lion) => napsOf(test, lion)), naps = lives.flat();
  if (!naps.some(Boolean)) test.fail("it never sleeps. A sleeping lion's move is CENTER");
  if (lives.some((life) => new Set(life).size === 1)) {
    test.fail("its sleeps are all equally long: draw a length for each one");
  }
  for (let length = LONGEST_NAP; length >= 0; length--) {
    const label = `a sleep of ${length} (draw the length once, as the sleep begins)`;
    test.chance(label, countOf(naps, length), naps.length, 1 / (LONGEST_NAP + 1));
  }
}

/** The length of each sleep that has ended, those of 0 too. Fails if one is too long or comes at the wrong time. */
function napsOf(test: Test, lion: Critter): number[] {
  const naps: number[] = [];
  let moves = 0, slept = 0;
  movesOf(lion).forEach((move, index) => {
    const isDue = moves > 0 && moves % MOVES_AWAKE === 0;
    if (move !== CENTER) {
      if (isDue) naps.push(slept);
      moves++;
      slept = 0;
    } else if (!isDue) test.fail(`step ${index + 1}: it slept after ${moves} moves, but may only after 8, 16, 24, …`);
    else if (++slept > LONGEST_NAP) test.fail(`step ${index + 1}: expected it to wake, got a sleep of ${slept} steps`);
  });
  return naps;
}
