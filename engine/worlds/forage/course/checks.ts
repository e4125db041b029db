import type { Direction } from "../../../core/constants.ts";
import { Attack } from "../../attack.ts";
import { ForageCritter } from "../critter.ts";
import type { AddCheck, Check, Test } from "../../../classroom/checks/test.ts";
import {
  type Assignment,
  beak,
  CENTER,
  EAST,
  isAlways,
  looksLike,
  movesIn,
  NORTH,
  SOUTH,
  SQUARE,
  takesRandom,
  times,
  wanders,
} from "../../../classroom/checks/stock/common.ts";

const RIVALS = ["%", "^", "V", "S", "3", "0", "?"], HUNGERS = [1, 2, 5];
const FIELD_OF_FOOD = times(20, "*".repeat(20));

export const forage: Assignment = {
  methods: { "getMove()": "Direction.CENTER", "eat()": "false", "fight(glyph)": "Attack.FORFEIT" },
  parameters: { ant: "walkSouth", hippo: "hunger" },
  checks(check: AddCheck): void {
    check("ant", "is red", isAlways("red"));
    check("ant", "looks like %", looksLike("%"));
    check("ant", "moves south, then east, in turn if walkSouth is true", movesIn([SOUTH, EAST], { args: [true] }));
    check("ant", "moves north, then east, in turn if walkSouth is false", movesIn([NORTH, EAST], { args: [false] }));
    check(
      "ant",
      "gets walkSouth from the world, at random",
      takesRandom("boolean", (ant) => ant.answers("getMove")[0]),
    );
    check("ant", "always eats", eats(true));
    check("ant", "scratches", fights(() => Attack.SCRATCH));

    for (const [species, color] of [["bird", "blue"], ["vulture", "black"]]) {
      check(species, `is ${color}`, isAlways(color));
      check(species, "looks like ^ > V < for its last move, and ^ at first", looksLike(beak("^>V<")));
      check(species, "moves 3 north, 3 east, 3 south, 3 west", movesIn(SQUARE));
      check(
        species,
        "roars against %, and pounces on all others",
        fights((glyph) => glyph === "%" ? Attack.ROAR : Attack.POUNCE),
      );
    }
    check("bird", "never eats", eats(false));
    check("vulture", "eats if it is hungry: at birth and after any fight", scavenges);

    check(
      "hippo",
      "is gray, and white once it is full",
      asItEats((test, when, wanted, { critter }) => {
        test.color(`colour ${when}`, critter.now?.color, wanted ? "gray" : "white");
      }),
    );
    check(
      "hippo",
      "looks like the number of meals that it still wants",
      asItEats((test, when, wanted, { critter }) => {
        test.equal(`glyph ${when}`, critter.now?.glyph, `${wanted}`);
      }),
    );
    check(
      "hippo",
      "makes 5 moves in a random direction, then draws again",
      wanders((hippo) => hippo.answers("getMove"), { args: [1] }),
    );
    check("hippo", "gets hunger from the world, at random", takesRandom("int", ({ history }) => history[0].toString));
    check("hippo", "eats hunger times", eatsItsFill);
    check(
      "hippo",
      "scratches while it is hungry, and pounces once it is full",
      asItEats((test, when, wanted, pen) => {
        test.equal(`attack ${when}`, pen.fight("S"), wanted ? Attack.SCRATCH : Attack.POUNCE);
      }),
    );

    check("stone", "is gray", isAlways("gray"));
    check("stone", "looks like S", looksLike("S"));
    check("stone", "never moves", movesIn([CENTER]));
    check("stone", "never eats", eats(false));
    check("stone", "roars", fights(() => Attack.ROAR));
  },
};

/** Runs into its neighbour, and forfeits. */
class Rival extends ForageCritter {
  constructor(readonly glyph: string) {
    super();
  }

  override getMove(): Direction {
    return EAST;
  }

  override toString(): string {
    return this.glyph;
  }
}

type Pen = ReturnType<typeof createPen>;

/** A critter in a world of two cells, where it cannot miss the food or the rival that it is given. */
function createPen(test: Test, args?: unknown[]) {
  const scene = test.scene({ map: "..", species: { rival: Rival } }), { world } = scene, critter = scene.add({ args });

  function step(ground: "open" | "food"): void {
    for (const x of [0, 1]) world.setGround(x, 0, ground);
    scene.step();
  }

  function wake(): void {
    while (critter.now?.asleep) step("open");
    if (!critter.now) test.fail("it forfeited a fight, and died");
  }

  return {
    critter,
    /** Offers it food, and returns whether it ate. */
    feed(): unknown {
      wake();
      step("food");
      return critter.answers("eat").at(-1);
    },
    /** Starts a fight, and returns its attack. */
    fight(glyph: string): unknown {
      wake();
      world.place("rival", 1 - critter.now!.x, 0, { args: [glyph] });
      step("open");
      return critter.answers("fight").at(-1);
    },
  };
}

function eats(expected: boolean): Check {
  return (test) => {
    const pen = createPen(test);
    for (let offer = 1; offer <= (expected ? 12 : 30); offer++) {
      test.equal(`eat() at food ${offer}`, pen.feed(), expected);
    }
  };
}

function fights(expected: (glyph: string) => Attack): Check {
  return (test) => {
    const pen = createPen(test);
    for (let round = 0; round < 3; round++) {
      for (const glyph of RIVALS) test.equal(`attack on ${glyph}`, pen.fight(glyph), expected(glyph));
      pen.feed();
    }
  };
}

/** In a crowd on a field of food, each must eat at its first chance, whatever the others have had. */
function eatsFirstFood(test: Test, args?: unknown[]): void {
  test.watch(
    { map: FIELD_OF_FOOD, steps: 1, args },
    (critter) => test.equal("eat() at its first food", critter.answers("eat")[0], true),
  );
}

function scavenges(test: Test): void {
  eatsFirstFood(test);
  const pen = createPen(test);
  for (const rivals of [[], ["S"], ["%"], ["^", "3"]]) {
    for (const glyph of rivals) pen.fight(glyph);
    test.equal(
      rivals.length ? `eat() after a fight with ${rivals.at(-1)}` : "eat() at its first food",
      pen.feed(),
      true,
    );
    for (const _ of [1, 2]) test.equal("eat() with no fight since its last meal", pen.feed(), false);
  }
}

function eatsItsFill(test: Test): void {
  for (const hunger of HUNGERS) {
    const pen = createPen(test, [hunger]);
    for (let offer = 1; offer <= hunger + 3; offer++) {
      test.equal(`eat() at food ${offer}, with a hunger of ${hunger}`, pen.feed(), offer <= hunger);
    }
  }
  eatsFirstFood(test, [1]);
}

/** Calls `verify` at a hippo's birth and after each offer of food, with the meals that it should still want. */
function asItEats(verify: (test: Test, when: string, wanted: number, pen: Pen) => void): Check {
  return (test) => {
    for (const hunger of HUNGERS) {
      const pen = createPen(test, [hunger]);
      for (let offers = 0, meals = 0; offers <= hunger + 2; offers++) {
        verify(test, `after ${meals} of ${hunger} meals`, Math.max(0, hunger - meals), pen);
        if (pen.feed()) meals++;
      }
    }
  };
}
