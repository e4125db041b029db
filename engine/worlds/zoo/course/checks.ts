import { Direction } from "../../../core/mod.ts";
import {
  asStock,
  beak,
  type Call,
  checksOf,
  countOf,
  type CourseChecks,
  follows,
  type Life,
  type StockCheck,
  takes,
  type Test,
  wanders,
} from "../../course/checking/mod.ts";
import { FoodType, Speed } from "../mod.ts";

const MOVES_AWAKE = 8;
const LONGEST_NAP = 5;

export const checks: CourseChecks = {
  assigned: ["ant", "bird", "cat", "lion"],
  given: ["rock", "lemming"],
  list: [
    ...traits("ant", "black", "grass", "FAST"),
    ...checksOf("ant", {
      glyph: ["looks like %", asStock("toString")],
      "moves-north": ["moves north, east, north, … if stepsNorth is true", asStock("getMove", [true])],
      "moves-south": ["moves south, west, south, … if stepsNorth is false", asStock("getMove", [false])],
      arguments: ["gets stepsNorth from the world, at random", takes("boolean")],
    }),
    ...traits("bird", "red", "grass", "FAST"),
    ...checksOf("bird", {
      glyph: ["looks like ^ > v < for its last move, and ^ at first", beak("^>v<")],
      moves: ["moves 3 north, 3 east, 3 south, 3 west", asStock("getMove")],
    }),
    ...traits("cat", "magenta", "meat", "MEDIUM"),
    ...checksOf("cat", {
      glyph: ["looks like c", asStock("toString")],
      moves: ["makes 5 moves in a random direction, then draws again", wanders("getMove")],
    }),
    ...traits("lion", "orange", "meat", "SLOW"),
    ...checksOf("lion", {
      glyph: ["looks like L, and Z after a step that it slept through", follows("toString", glyphOfLion)],
      moves: ["moves as the cat, and after a sleep resumes its leg", wanders("getMove", isAwake)],
      sleep: ["sleeps 0 to 5 steps after every 8 moves", sleeps],
    }),
    ...traits("rock", "gray", "meat", "SLOW"),
    ...checksOf("rock", {
      glyph: ["looks like o", asStock("toString")],
      moves: ["never moves", asStock("getMove")],
    }),
    ...traits("lemming", "blue", "grass", "FAST"),
    ...checksOf("lemming", {
      glyph: ["looks like e", asStock("toString")],
      moves: ["moves east", asStock("getMove")],
    }),
  ],
  staging: {
    turn: "getMove",
    otherGlyphs: [">", "v", "<", "Z"],
    options: { grass: 0, regrowth: 0, starvation: 1e9 },
    strangerAnswers: (heading) => ({ getMove: heading, getFoodType: FoodType.MEAT, getSpeed: Speed.FAST }),
  },
};

function traits(species: string, color: string, food: string, speed: string): StockCheck[] {
  return checksOf(species, {
    color: [`is ${color}`, asStock("getColor")],
    food: [`eats ${food}`, asStock("getFoodType")],
    speed: [`has the speed ${speed}`, asStock("getSpeed")],
  });
}

function isAwake({ answer }: Call): boolean {
  return answer !== Direction.CENTER;
}

function glyphOfLion(call: Call, lion: Life): string {
  const lastMove = lion.callsBefore(call, "getMove").at(-1);
  return !lastMove || isAwake(lastMove) ? "L" : "Z";
}

function sleeps(test: Test): void {
  const lives = test.lives("getMove", 2);
  const lions = lives.map((lion) => napsOf(test, lion));
  const naps = lions.flat();
  if (naps.every((nap) => nap === 0)) test.fail("it never sleeps. A sleeping lion's move is CENTER");

  const chance = 1 / (LONGEST_NAP + 1);
  for (let length = LONGEST_NAP; length >= 0; length--) {
    const label = `a sleep of ${length} (draw the length once, as the sleep begins)`;
    test.chance(label, countOf(naps, length), naps.length, chance);
  }
  const repeats = lions.flatMap((life) => life.slice(1).map((nap, index) => nap === life[index]));
  const label = "a sleep is as long as the last (draw a length for each one)";
  test.chance(label, countOf(repeats, true), repeats.length, chance);
  for (const hook of ["onEat", "onWin", "onMate"]) checkSleepsThrough(test, lives, hook);
}

/** One that has slept for some steps is as likely to wake after an event as without it. */
function checkSleepsThrough(test: Test, lions: readonly Life[], hook: string): void {
  let events = 0;
  let wakings = 0;
  let expected = 0;
  for (const lion of lions) {
    const turns = lion.callsOf("getMove");
    for (const step of new Set(lion.callsOf(hook).map((call) => call.step))) {
      const slept = step - 1 - turns.slice(0, step).findLastIndex(isAwake);
      if (slept === 0 || slept === LONGEST_NAP || step === turns.length) continue;
      events++;
      wakings += Number(isAwake(turns[step]));
      expected += 1 / (LONGEST_NAP + 1 - slept);
    }
  }
  if (events > 0) test.chance(`it wakes right after ${hook}()`, wakings, events, expected / events);
}

/** The length of each sleep that had time to end, those of 0 too. Fails if one is too long or at the wrong time. */
function napsOf(test: Test, lion: Life): number[] {
  const turns = lion.callsOf("getMove");
  const naps: number[] = [];
  let moves = 0;
  let slept = 0;
  for (const turn of turns) {
    const isDue = moves > 0 && moves % MOVES_AWAKE === 0;
    if (isAwake(turn)) {
      if (isDue && turn.step - slept + LONGEST_NAP <= turns.length) naps.push(slept);
      moves++;
      slept = 0;
      continue;
    }
    slept++;
    if (!isDue) test.fail(`step ${turn.step}: it slept after ${moves} moves, but may only after 8, 16, 24, …`);
    if (slept > LONGEST_NAP) test.fail(`step ${turn.step}: expected it to wake, got a sleep of ${slept} steps`);
  }
  return naps;
}
