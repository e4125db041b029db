import type { Course } from "../../course/mod.ts";
import { checks } from "./checks.ts";
import { java } from "./java.ts";
import { starters } from "./starters.ts";

export const course: Course = {
  checks,
  starters,
  playground: { width: 60, height: 40, populations: { scout: 30, medic: 2, zombie: 1 } },
  blanks: { act: "0" },
  java,
};
