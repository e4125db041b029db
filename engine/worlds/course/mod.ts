/**
 * What a stock world has for teaching. None of it is in the tiny module.
 * @module
 */
import type { WorldOptions } from "../../mod.ts";
import type { CourseChecks } from "./test.ts";

export interface Course {
  checks: CourseChecks;
  /** A first species, by the name of its language. */
  starters: Readonly<Record<string, Starter>>;
  /** A small world in which a starter is easy to see, and lives long enough to be watched. */
  playground: WorldOptions;
  /** For each method that must answer, an answer that is allowed, so that an exercise runs from the start. */
  blanks: Readonly<Record<string, string>>;
}

export interface Starter {
  /** The name of its class and its file. */
  name: string;
  text: string;
}
