import type { Course } from "../../course/mod.ts";
import { checks } from "./checks.ts";
import { java } from "./java.ts";
import { starters } from "./starters.ts";

export const course: Course = {
  checks,
  starters,
  playground: { width: 30, height: 20, populations: { fox: 12, ant: 20, bird: 15, hippo: 25, vulture: 4 } },
  blanks: { getMoveDirection: "Direction.NORTH", getAttack: "Attack.FORFEIT" },
  java,
};
