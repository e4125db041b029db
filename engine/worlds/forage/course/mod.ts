import type { Course } from "../../course/mod.ts";
import { checks } from "./checks.ts";
import { java } from "./java.ts";
import { starters } from "./starters.ts";

export const course: Course = {
  checks,
  starters,
  playground: { width: 30, height: 20, populations: { badger: 20, ant: 6, bird: 6, hippo: 4, stone: 4 } },
  blanks: { getMove: "Direction.CENTER", eat: "false", fight: "Attack.FORFEIT" },
  entry: "husky",
  java,
};
