import type { JavaClass } from "../model/classes.ts";
import type { Unit } from "../translate/unit.ts";

/** A course's Java interface to one world. */
export interface Course {
  /** The Java class that critters extend. */
  base: string;
  /** Matches code that can only have been written for this course. */
  telltale: RegExp;
  /** The engine's class beneath it. */
  engineBase: string;
  /** The course's classes. A `CritterInfo` is one of the engine's own objects. */
  source: string;
  /** Whether students are meant to add to their copy of `base`. Otherwise what is private there is the simulator's. */
  isExtended?: boolean;
  /** Other spellings of the enums in `base`, which some copies of the course use. */
  spellings?: [other: string, name: string][];
  /** The methods of `base` that the engine calls, by the same name. */
  hooks: string[];
  /** JavaScript that runs on a new critter, after its constructor. */
  welcome?: string;
  /** JavaScript that runs before a hook. */
  before?: Map<string, string>;
  /** The engine's constant for a hook's null, where the course's simulator lets that pass. */
  ifNull?: Map<string, string>;
  /** More JavaScript members of the base class, and more code at the top level. */
  extras?(base: JavaClass, species: Map<string, JavaClass>, unit: Unit): { members: string; code: string };
}
