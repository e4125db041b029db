import { closest } from "../../core/mod.ts";

/** A place in a Java file. Lines and columns count from 1. */
export interface Place {
  /** Empty in the classes that come with the compiler, so that no error points into them. */
  file: string;
  line: number;
  column: number;
}

export const NOWHERE: Place = { file: "", line: 0, column: 0 };

export function startOf(file: { name: string } | undefined): Place {
  return { file: file?.name ?? "", line: 1, column: 1 };
}

/** A fault in the user's code. It ends the work on one file or member, and becomes a `Problem`. */
export class CompileError extends Error {
  constructor(readonly at: Place, message: string) {
    super(message);
  }
}

export function fail(at: Place, message: string): never {
  throw new CompileError(at, message);
}

/** Refuses something that is Java, but lies outside the subset. */
export function refuse(at: Place, feature: string): never {
  fail(at, `${feature} is not supported in critter-world's Java`);
}

/** A name with a `$` is the compiler's or a course's own, and no concern of a student's. */
export function isInternal(name: string): boolean {
  return name.includes("$");
}

/** The end of a message that offers the nearest of the names, if one is near. */
export function suggest(name: string, names: Iterable<string>): string {
  const near = closest(name, [...names].filter((other) => !isInternal(other)));
  return near ? `; did you mean ${near}?` : "";
}
