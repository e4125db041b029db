import { Direction } from "../../../core/mod.ts";
import {
  asStock,
  type Call,
  type Check,
  checksOf,
  type CourseChecks,
  type Critter,
  drawsAtBirth,
  follows,
  type Life,
  type Test,
  times,
  wanders,
} from "../../course/checking/mod.ts";
import { Attack, Opponent } from "../../mod.ts";

const { NORTH, EAST, SOUTH, WEST } = Direction;
const MOVE = "getMoveDirection";
const BIRD_LOOP = [...times(3, NORTH), ...times(4, EAST), ...times(3, SOUTH), ...times(4, WEST)];
const VULTURE_LOOP = [...times(4, NORTH), ...times(3, WEST), ...times(4, SOUTH), ...times(3, EAST)];
/** No side of a loop is as long, so this many moves show where a flight began. */
const TELLING_MOVES = 5;

const EARLIEST_OLD_AGE = 300;
const LATEST_OLD_AGE = 500;
/** A hippo may count a move before it makes it, or after. */
const LEEWAY = 2;

export const checks: CourseChecks = {
  assigned: ["bird", "vulture", "hippo"],
  given: ["ant"],
  list: [
    ...checksOf("ant", {
      color: ["is red", asStock("getColor")],
      moves: ["moves east, then its own heading, in turn", zigzags],
      heading: ["draws its heading, north or south, at birth", drawsHeading],
      attack: ["scratches", asStock("getAttack")],
    }),
    ...checksOf("bird", {
      color: ["is blue", asStock("getColor")],
      moves: ["flies a loop of 3 north, 4 east, 3 south, 4 west", flies(BIRD_LOOP)],
      start: ["starts at a random point of its loop", startsAnywhere(BIRD_LOOP)],
      attack: ["roars", asStock("getAttack")],
    }),
    ...checksOf("vulture", {
      color: ["is black", asStock("getColor")],
      moves: ["flies a loop of 4 north, 3 west, 4 south, 3 east", flies(VULTURE_LOOP)],
      start: ["starts at a random point of its loop", startsAnywhere(VULTURE_LOOP)],
      attack: [
        "scratches a hippo, and roars at all others",
        follows("getAttack", ({ given }) => given === "hippo" ? Attack.SCRATCH : Attack.ROAR),
      ],
    }),
    ...checksOf("hippo", {
      color: ["is gray", asStock("getColor")],
      moves: ["makes 5 moves in a random direction, then draws again", wanders(MOVE)],
      attack: ["pounces while it is young", follows("getAttack", attackWhileYoung)],
      "old-age": ["forfeits once its moves reach its old age, drawn at birth from 300 to 500", ages],
    }),
  ],
  staging: {
    turn: MOVE,
    ignoresGlyphs: true,
    horizons: { hippo: LATEST_OLD_AGE + 40 },
    options: {},
    // Nobody can stand still here.
    strangerAnswers: (_, toward) => ({ [MOVE]: toward, getAttack: Attack.FORFEIT }),
  },
};

function headingOf(ant: Life): unknown {
  return ant.callsOf(MOVE)[1]?.answer;
}

function zigzags(test: Test): void {
  test.predict(test.lives(MOVE), MOVE, ({ step }, ant) => {
    if (step % 2 === 1) return EAST;
    return headingOf(ant) === SOUTH ? SOUTH : NORTH;
  });
}

function drawsHeading(test: Test): void {
  drawsAtBirth(test, test.lives(MOVE, 1), {
    choices: ["a new ant heads north", "a new ant heads south"],
    read: (ant) => [NORTH, SOUTH].indexOf(headingOf(ant) as Direction),
  });
}

/** The point of the loop from which a bird's moves follow it the longest, and for how many they do. */
function findStart(bird: Life, loop: readonly Direction[]): { point: number; moves: number } {
  const flight = bird.callsOf(MOVE);
  const followed = loop.map((_, point) => {
    const stray = flight.findIndex(({ answer }, index) => answer !== loop[(point + index) % loop.length]);
    return stray < 0 ? flight.length : stray;
  });
  const moves = Math.max(...followed);
  return { point: followed.indexOf(moves), moves };
}

function flies(loop: readonly Direction[]): Check {
  return (test) => {
    const birds = test.lives(MOVE, 1);
    const starts = new Map(birds.map((bird) => [bird, findStart(bird, loop).point]));
    test.predict(birds, MOVE, ({ step }, bird) => loop[(starts.get(bird)! + step - 1) % loop.length]);
  };
}

function startsAnywhere(loop: readonly Direction[]): Check {
  return (test) =>
    drawsAtBirth(test, test.lives(MOVE, 1), {
      choices: loop.map((_, point) => `it starts at point ${point + 1} of its ${loop.length}`),
      read(bird): number {
        const { point, moves } = findStart(bird, loop);
        return moves >= TELLING_MOVES ? point : -1;
      },
    });
}

function attackWhileYoung({ step }: Call): Attack | undefined {
  return step < EARLIEST_OLD_AGE - LEEWAY ? Attack.POUNCE : undefined;
}

function ages(test: Test): void {
  const scene = test.scene();
  const hippos = Array.from({ length: 600 }, () => scene.add());
  const old = new Set<Critter>();

  function fightAfter(moves: number): void {
    scene.step(moves - scene.world.steps);
    for (const hippo of hippos) {
      const attack = hippo.ask("getAttack", new Opponent("ant", "red"));
      const mayBeOld = moves >= EARLIEST_OLD_AGE && attack === Attack.FORFEIT;
      const isOld = old.has(hippo) || moves > LATEST_OLD_AGE || mayBeOld;
      const label = `attack after ${moves} moves${old.has(hippo) ? ", having forfeited before" : ""}`;
      test.equal(label, attack, isOld ? Attack.FORFEIT : Attack.POUNCE);
      if (isOld) old.add(hippo);
    }
  }

  // Fights must not age it.
  for (let moves = 10; moves < EARLIEST_OLD_AGE; moves += 10) fightAfter(moves);
  fightAfter(EARLIEST_OLD_AGE - LEEWAY);
  const counts = new Map<number, number>();
  for (let moves = EARLIEST_OLD_AGE + 10; moves < LATEST_OLD_AGE; moves += 20) {
    fightAfter(moves);
    counts.set(moves, old.size);
  }
  fightAfter(LATEST_OLD_AGE + LEEWAY);
  fightAfter(LATEST_OLD_AGE + 10);
  for (const [moves, count] of counts) {
    const share = (moves - EARLIEST_OLD_AGE + 1) / (LATEST_OLD_AGE - EARLIEST_OLD_AGE + 1);
    test.chance(`a hippo is old after ${moves} moves`, count, hippos.length, share);
  }
}
