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
    populations: { tiger: 16, bear: 12, flytrap: 12, food: 12, giant: 12, lion: 6 },
  },
  blanks: { getMove: "Action.LEFT" },
  entry: "husky",
  java,
};
