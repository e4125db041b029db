import type { Course } from "../../course/mod.ts";
import { checks } from "./checks.ts";
import { java } from "./java.ts";
import { starters } from "./starters.ts";

export const course: Course = {
  checks,
  starters,
  playground: {
    width: 30,
    height: 20,
    grass: 0.3,
    regrowth: 0.01,
    populations: { rabbit: 24, ant: 6, firefly: 4, lion: 2 },
  },
  blanks: { getMove: "Direction.CENTER", getFoodType: "FoodType.GRASS", getSpeed: "Speed.MEDIUM" },
  java,
};
