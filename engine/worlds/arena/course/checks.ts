import { Opponent } from "../critter.ts";
import { Attack } from "../../attack.ts";
import type { Critter } from "../../../classroom/checks/scene.ts";
import type { AddCheck, Check, Test } from "../../../classroom/checks/test.ts";
import {
  type Assignment,
  countOf,
  EAST,
  isAlways,
  NORTH,
  SOUTH,
  times,
  wanders,
  WEST,
} from "../../../classroom/checks/stock/common.ts";

const COLORS: Record<string, string> = { ant: "red", bird: "blue", vulture: "black", hippo: "gray", wolf: "purple" };
const BIRD_LOOP = [...times(3, NORTH), ...times(4, EAST), ...times(3, SOUTH), ...times(4, WEST)];
const VULTURE_LOOP = [...times(4, NORTH), ...times(3, WEST), ...times(4, SOUTH), ...times(3, EAST)];

export const arena: Assignment = {
  methods: { "getMoveDirection()": "Direction.NORTH", "getAttack(opponent)": "Attack.FORFEIT" },
  checks(check: AddCheck): void {
    for (const species of ["ant", "bird", "vulture", "hippo"]) {
      check(species, `is ${COLORS[species]}`, isAlways(COLORS[species]));
    }

    check("ant", "moves east, then its own heading, in turn", zigzags);
    check("ant", "draws its heading, north or south, at birth", drawsHeading);
    check("ant", "scratches", attacks("ant", () => Attack.SCRATCH));

    check("bird", "flies a loop of 3 north, 4 east, 3 south, 4 west", flies(BIRD_LOOP));
    check("bird", "starts at a random point of its loop", startsAnywhere);
    check("bird", "roars", attacks("bird", () => Attack.ROAR));

    check("vulture", "flies a loop of 4 north, 3 west, 4 south, 3 east", flies(VULTURE_LOOP));
    check("vulture", "starts at a random point of its loop", startsAnywhere);
    check(
      "vulture",
      "scratches a hippo, and roars at all others",
      attacks("vulture", (other) => other === "hippo" ? Attack.SCRATCH : Attack.ROAR),
    );

    check("hippo", "makes 5 moves in a random direction, then draws again", wanders(movesOf));
    check("hippo", "pounces while it is young", attacks("hippo", () => Attack.POUNCE));
    check("hippo", "forfeits once its moves reach its old age, drawn at birth from 300 to 500", ages);
  },
};

function movesOf(critter: Critter): unknown[] {
  return critter.answers("getMoveDirection");
}

function attackOn(critter: Critter, species: string): unknown {
  return critter.ask("getAttack", new Opponent(species, COLORS[species]));
}

function attacks(species: string, expected: (other: string) => Attack): Check {
  return (test) => {
    const scene = test.scene(), critter = scene.add();
    for (let round = 0; round < 8; round++) {
      for (const other of Object.keys(COLORS).filter((other) => other !== species)) {
        scene.step();
        test.equal(`attack on ${other === "ant" ? "an" : "a"} ${other}`, attackOn(critter, other), expected(other));
      }
    }
  };
}

function zigzags(test: Test): void {
  test.watch({ steps: 50 }, (ant) => {
    const moves = movesOf(ant);
    test.repeats("move", moves, [EAST, moves[1] === SOUTH ? SOUTH : NORTH]);
  });
}

function drawsHeading(test: Test): void {
  const headings = test.watch({ count: 120, steps: 2 }).map((ant) => movesOf(ant)[1]);
  test.chance("a new ant heads north", countOf(headings, NORTH), headings.length, 0.5);
}

function flies(loop: unknown[]): Check {
  return (test) => test.watch({ steps: 45 }, (bird) => test.repeats("move", movesOf(bird), loop, { anyStart: true }));
}

function startsAnywhere(test: Test): void {
  const starts = new Set(test.watch({ count: 48, steps: 5 }).map((bird) => `${movesOf(bird).slice(0, 5)}`));
  if (starts.size < 8) test.fail(`48 of them started from only ${starts.size} of the loop's 14 points`);
}

function ages(test: Test): void {
  const scene = test.scene(), hippos = Array.from({ length: 26 }, () => scene.add());
  const oldAt = new Map<Critter, number>();
  // The first and the last leave room for either way of counting a move.
  for (const moves of [298, 320, 340, 360, 380, 400, 420, 440, 460, 480, 502, 510]) {
    scene.step(moves - scene.world.steps);
    for (const hippo of hippos) {
      const attack = attackOn(hippo, "ant"), since = oldAt.get(hippo);
      const isOld = since || moves > 500 || moves > 300 && attack === Attack.FORFEIT;
      const label = `attack after ${moves} moves${since ? `, having forfeited after ${since}` : ""}`;
      test.equal(label, attack, isOld ? Attack.FORFEIT : Attack.POUNCE);
      if (isOld && !since) oldAt.set(hippo, moves);
    }
  }
  const found = [...oldAt.values()];
  if (new Set(found).size < 4) {
    test.fail(`all ${found.length} grew old at much the same age: each draws its own, at birth`);
  }
  test.chance("a hippo is old after 400 moves", found.filter((age) => age <= 400).length, found.length, 0.5);
}
