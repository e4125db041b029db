import {
  asStock,
  beak,
  type Check,
  checksOf,
  type CourseChecks,
  follows,
  type StockCheck,
  takes,
  wanders,
} from "../../course/checking/mod.ts";
import { Attack } from "../../mod.ts";

export const checks: CourseChecks = {
  assigned: ["ant", "bird", "hippo", "vulture"],
  given: ["stone"],
  list: [
    ...checksOf("ant", {
      color: ["is red", asStock("getColor")],
      glyph: ["looks like %", asStock("toString")],
      "moves-south": ["moves south, then east, in turn if walkSouth is true", asStock("getMove", [true])],
      "moves-north": ["moves north, then east, in turn if walkSouth is false", asStock("getMove", [false])],
      arguments: ["gets walkSouth from the world, at random", takes("boolean")],
      eating: ["always eats", asStock("eat")],
      attack: ["scratches", asStock("fight")],
    }),
    ...flier("bird", "blue", "never eats"),
    ...flier("vulture", "black", "eats if it is hungry: at birth and after any fight"),
    ...checksOf("hippo", {
      color: ["is gray, and white once it is full", byHunger("getColor", (wanted) => wanted ? "gray" : "white")],
      glyph: ["looks like the number of meals that it still wants", byHunger("toString", String)],
      moves: ["makes 5 moves in a random direction, then draws again", wanders("getMove")],
      arguments: ["gets hunger from the world, at random", takes("int")],
      eating: ["eats hunger times", byHunger("eat", (wanted) => wanted > 0)],
      attack: [
        "scratches while it is hungry, and pounces once it is full",
        byHunger("fight", (wanted) => wanted ? Attack.SCRATCH : Attack.POUNCE),
      ],
    }),
    ...checksOf("stone", {
      color: ["is gray", asStock("getColor")],
      glyph: ["looks like S", asStock("toString")],
      moves: ["never moves", asStock("getMove")],
      eating: ["never eats", asStock("eat")],
      attack: ["roars", asStock("fight")],
    }),
  ],
  staging: {
    turn: "getMove",
    otherGlyphs: [">", "V", "<", "0", "?"],
    options: { food: 0 },
    shortcuts: { longestSleep: 3, matingSteps: 2 },
    strangerAnswers: (heading) => ({ getMove: heading, eat: false, fight: Attack.FORFEIT }),
  },
};

function flier(species: string, color: string, eating: string): StockCheck[] {
  return checksOf(species, {
    color: [`is ${color}`, asStock("getColor")],
    glyph: ["looks like ^ > V < for its last move, and ^ at first", beak("^>V<")],
    moves: ["moves 3 north, 3 east, 3 south, 3 west", asStock("getMove")],
    attack: ["roars against %, and pounces on all others", asStock("fight")],
    eating: [eating, asStock("eat")],
  });
}

/** A hippo's answer follows from the meals that it still wants, after those that it has really had. */
function byHunger(method: string, expected: (wanted: number) => unknown): Check {
  return follows(method, (call, hippo) => {
    const meals = hippo.callsBefore(call, "eat").filter(({ answer }) => answer).length;
    return expected(Math.max(0, Number(hippo.args[0]) - meals));
  });
}
