import { Action, Neighbor } from "../constants.ts";
import { KingdomCritter } from "../critter.ts";
import { spell } from "../../../classroom/checks/expect.ts";
import type { Critter } from "../../../classroom/checks/scene.ts";
import type { AddCheck, Check, Test } from "../../../classroom/checks/test.ts";
import {
  type Assignment,
  COMPASS,
  isAlways,
  keepsLegs,
  looksLike,
  moment,
  takesRandom,
  times,
} from "../../../classroom/checks/stock/common.ts";

const { HOP, LEFT, RIGHT, INFECT } = Action, { EMPTY, WALL, SAME, OTHER } = Neighbor;
const NEIGHBORS = [EMPTY, WALL, SAME, OTHER], SIDES = ["in front", "to the right", "behind", "to the left"];
const LION_COLORS = ["red", "green", "blue"];

export const kingdom: Assignment = {
  methods: { "getMove(info)": "Action.LEFT" },
  parameters: { bear: "polar" },
  checks(check: AddCheck): void {
    check("food", "is green", isAlways("green"));
    check("food", "looks like F", looksLike("F"));
    check("food", "always infects", acts(() => INFECT));

    check("flytrap", "is red", isAlways("red"));
    check("flytrap", "looks like T", looksLike("T"));
    check("flytrap", "infects OTHER in front, else turns left", acts(() => LEFT));

    check("bear", "is white if polar is true", isAlways("white", { args: [true] }));
    check("bear", "is black if polar is false", isAlways("black", { args: [false] }));
    check("bear", "gets polar from the world, at random", takesRandom("boolean", ({ history }) => history[0].getColor));
    check("bear", "looks like / and \\ in turn", shows(["/", "\\"]));
    check(
      "bear",
      "infects OTHER in front, else hops if the front is empty, else turns left",
      acts((front) => front === EMPTY ? HOP : LEFT),
    );

    check("giant", "is gray", isAlways("gray"));
    check(
      "giant",
      "looks like fee, fie, foe, fum, for six moves each",
      shows(["fee", "fie", "foe", "fum"].flatMap((word) => times(6, word))),
    );
    check(
      "giant",
      "infects OTHER in front, else hops if the front is empty, else turns right",
      acts((front) => front === EMPTY ? HOP : RIGHT),
    );

    check("lion", "is red, green or blue, drawn again every three moves", changesColor);
    check("lion", "looks like L", looksLike("L"));
    check(
      "lion",
      "infects OTHER in front, else turns left at a wall in front or to the right, else right at SAME in front, else hops",
      acts((front, right) => front === WALL || right === WALL ? LEFT : front === SAME ? RIGHT : HOP),
    );
  },
};

/** Tries every front with every right, twice, with the back, the left and the facing varied. */
function acts(unlessOther: (front: Neighbor, right: Neighbor) => Action): Check {
  return (test) => {
    for (let round = 0; round < 32; round++) {
      const front = round >> 2 & 3, right = round & 3, shift = round >> 4;
      const around = [front, right, (front + right) * shift & 3, (front ^ right ^ 1) * shift].map((index) =>
        NEIGHBORS[index]
      );
      const situation = around.flatMap((what, side) => side && what === EMPTY ? [] : `${spell(what)} ${SIDES[side]}`);
      const expected = around[0] === OTHER ? INFECT : unlessOther(around[0], around[1]);
      test.equal(
        `with ${situation.join(", ")}`,
        firstMove(test, around, front + right + shift & 3, shift > 0),
        expected,
      );
    }
  };
}

/** The move of a critter with these neighbours, clockwise from its front. `way` is its facing. */
function firstMove(test: Test, around: Neighbor[], way: number, threatened: boolean): unknown {
  const byWay = COMPASS.map((_, each) => around[each - way & 3]);
  const [north, east, south, west] = byWay.map((what) => what === WALL ? 0 : 1);
  const scene = test.scene({
    width: west + 1 + east,
    height: north + 1 + south,
    species: { stranger: KingdomCritter },
  });
  const critter = scene.add({ x: west, y: north, facing: COMPASS[way] });
  byWay.forEach((what, each) => {
    const x = west + [0, 1, 0, -1][each], y = north + [-1, 0, 1, 0][each];
    // One of its own kind faces the wall, so that it is still there whoever goes first.
    if (what === SAME) scene.add({ x, y, facing: COMPASS[each] });
    if (what === OTHER) scene.world.place("stranger", x, y, { facing: COMPASS[threatened ? each ^ 2 : each] });
  });
  scene.step();
  return critter.answers("getMove")[0];
}

/** The round of glyphs may begin at birth, or with the first move. In the small world, few moves are hops. */
function shows(glyphs: string[]): Check {
  const mismatch = ({ history }: Critter, lag: number) => {
    const expected = (step: number) => glyphs[Math.max(0, step - lag) % glyphs.length];
    const step = history.findIndex((answers, step) => answers.toString as unknown !== expected(step));
    return { step: step < 0 ? Infinity : step, expected: expected(step) };
  };
  return (test) => {
    for (const side of [40, 3]) {
      test.watch({ width: side, height: side, steps: 54 }, (critter) => {
        const [early, late] = [0, 1].map((lag) => mismatch(critter, lag)),
          { step, expected } = late.step > early.step ? late : early;
        if (step < Infinity) test.equal(`glyph ${moment(step)}`, critter.history[step].toString, expected);
      });
    }
  };
}

function changesColor(test: Test): void {
  const names = new Map<unknown, unknown>();
  const nameOf = (color: unknown) => {
    if (!names.has(color)) names.set(color, LION_COLORS.find((name) => test.isColor(color, name)) ?? color);
    return names.get(color);
  };
  const read = (lion: Critter) => lion.answers("getColor").slice(1).map(nameOf);
  keepsLegs({ label: "colour after step", length: 3, choices: LION_COLORS, read })(test);
}
