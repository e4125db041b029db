import type { ClassOutline, Literals } from "./outline.ts";

/** One of a user's files. */
export interface SourceFile {
  /** Its name or path. The ending tells the language. */
  name: string;
  text: string;
}

/** Something wrong with a user's code, in a beginner's words. Lines and columns count from 1. */
export interface Problem {
  severity: "error" | "warning";
  message: string;
  file?: string;
  line?: number;
  column?: number;
  species?: string;
  method?: string;
  step?: number;
}

/** A user's files, translated to JavaScript. It is plain data: making it runs none of their code. */
export interface Program {
  /** The name of the world that it is for, such as `"zoo"`. Empty if it defines its own. */
  rules: string;
  /** The name of its language, by which its runtime is found. */
  language: string;
  /** Whether `code` calls `defineWorld`. It then has `WORLD_NAMES` in scope, in place of `speciesNames`. */
  definesWorld?: boolean;
  /** The files that come with its world, to describe the base classes to another language. */
  supplied?: SourceFile[];
  /**
   * The body of a strict function that returns the species, as an object from lower-case name to class. It runs only in
   * the sandbox, with the engine's names in scope, and its language's runtime as `$runtime`. It has no comments.
   */
  code: string;
  /** The names of the species that `code` returns. Those that it gives to `defineWorld` need not be among them. */
  species: string[];
  /** For each line of `code`, the file and line that it came from, if any. */
  origins: ([file: string, line: number] | null)[];
  /** The line of `code` where each species and each of its methods is written, as `"cat"` and `"cat.getMove"`. */
  places?: Record<string, number>;
  /** The top-level classes of the files that `code` was made from. */
  outlines?: ClassOutline[];
  /** The values that those files spell out. */
  literals?: Literals;
  /** What its language says when a value is missing, if that is not what JavaScript says. */
  nullMessage?: string;
  /** The first error of each species that was left out of a project, with its name as `species`. */
  broken?: Problem[];
  /** Errors first. With an error among them, `code` is empty. */
  problems: Problem[];
}

/** Whose code is running. While a program's top level runs, `species` is empty and `method` is `"top level"`. */
export interface Culprit {
  species: string;
  method: string;
  step?: number;
}

/** A problem as one line of text: "Cat.js:12: …". */
export function formatProblem({ file, line, message }: Problem): string {
  if (!file) return message;
  return line ? `${file}:${line}: ${message}` : `${file}: ${message}`;
}

/** The first problem that keeps a program from running, if it has one. */
export function firstError({ problems }: Pick<Program, "problems">): Problem | undefined {
  return problems.find(({ severity }) => severity === "error");
}

/** The names of a program's species, and of those that were left out of it. */
export function intendedSpecies({ species, broken = [] }: Program): string[] {
  return [...species, ...broken.map((error) => error.species!)];
}

/** All that it takes to run a program, and nothing about its author's files. Compile it with `only` first. */
export function publishable({ rules, language, definesWorld, code, species, nullMessage }: Program): Program {
  return { rules, language, definesWorld, code, species, nullMessage, origins: [], problems: [] };
}
