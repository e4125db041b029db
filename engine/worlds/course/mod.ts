/**
 * What a stock world has for teaching. None of it is in the tiny module.
 * @module
 */
import type { WorldOptions } from "../../core/public/mod.ts";
import type { CourseChecks } from "./test.ts";

export interface Course {
  checks: CourseChecks;
  /** A first species, by the name of its language. */
  starters: Readonly<Record<string, Starter>>;
  /**
   * A small world in which a starter is easy to see, and lives long enough to be watched. The one species in its
   * `populations` that is not a stock one stands for the starter, in any language.
   */
  playground: WorldOptions & Record<string, unknown>;
  /** For each method that must answer, an answer that is allowed, so that an exercise runs from the start. */
  blanks: Readonly<Record<string, string>>;
  /** The name that the course usually gives to a student's own species, if it has one. */
  entry?: string;
  java: JavaInterface;
}

export interface Starter {
  /** The name of its class and its file. */
  name: string;
  text: string;
}

/** The world as Java sees it. engine/languages/java/project/engine.ts explains the annotations in these texts. */
export interface JavaInterface {
  /** The course's own classes, its base class first. Without them, a species extends the engine's. */
  classes?: string;
  /** Descriptions of the engine's classes for this world: the one that a variation extends, and any base class. */
  engine: string;
  /** Matches code that can only have been written for this course. */
  telltale: RegExp;
  /** Whether students are meant to add to their copy of the base class. Otherwise its private parts are the simulator's. */
  isExtended?: boolean;
  /** Other spellings of the enums in the base class, which some copies of the course use. */
  spellings?: [other: string, name: string][];
}
