import {
  asStock,
  type Check,
  checksOf,
  type CourseChecks,
  keepsLegs,
  type Life,
  takes,
  times,
} from "../../course/checking/mod.ts";
import { Action } from "../mod.ts";

const CHANT = ["fee", "fie", "foe", "fum"].flatMap((word) => times(6, word));

export const checks: CourseChecks = {
  assigned: ["bear", "giant", "lion"],
  given: ["food", "flytrap"],
  list: [
    ...checksOf("food", {
      color: ["is green", asStock("getColor")],
      glyph: ["looks like F", asStock("toString")],
      moves: ["always infects", asStock("getMove")],
    }),
    ...checksOf("flytrap", {
      color: ["is red", asStock("getColor")],
      glyph: ["looks like T", asStock("toString")],
      moves: ["infects OTHER in front, else turns left", asStock("getMove")],
    }),
    ...checksOf("bear", {
      "color-white": ["is white if polar is true", asStock("getColor", [true])],
      "color-black": ["is black if polar is false", asStock("getColor", [false])],
      arguments: ["gets polar from the world, at random", takes("boolean")],
      glyph: ["looks like / and \\ in turn", shows(["/", "\\"])],
      moves: ["infects OTHER in front, else hops if the front is empty, else turns left", asStock("getMove")],
    }),
    ...checksOf("giant", {
      color: ["is gray", asStock("getColor")],
      glyph: ["looks like fee, fie, foe, fum, for six moves each", shows(CHANT)],
      moves: ["infects OTHER in front, else hops if the front is empty, else turns right", asStock("getMove")],
    }),
    ...checksOf("lion", {
      color: [
        "is red, green or blue, drawn again every three moves",
        keepsLegs({ method: "getColor", length: 3, choices: ["red", "green", "blue"], counts: ({ step }) => step > 0 }),
      ],
      glyph: ["looks like L", asStock("toString")],
      moves: [
        "infects OTHER in front, else turns left at a wall in front or to the right, else right at SAME in front, else hops",
        asStock("getMove"),
      ],
    }),
  ],
  staging: {
    turn: "getMove",
    options: {},
    side: 4,
    strangerAnswers: () => ({ getMove: Action.LEFT }),
  },
};

/** The round of glyphs may begin at birth, or with the first move. */
function shows(glyphs: readonly string[]): Check {
  function glyphAfter(step: number, delay: number): string {
    return glyphs[Math.max(0, step - delay) % glyphs.length];
  }

  function stepsRight(life: Life, delay: number): number {
    const wrong = life.callsOf("toString").find(({ step, answer }) => answer !== glyphAfter(step, delay));
    return wrong?.step ?? life.positions.length;
  }

  return (test) => {
    const lives = test.lives("toString");
    const [early, late] = [0, 1].map((delay) => lives.reduce((sum, life) => sum + stepsRight(life, delay), 0));
    test.predict(lives, "toString", ({ step }) => glyphAfter(step, late > early ? 1 : 0));
  };
}
