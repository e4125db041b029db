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
  /** The world that it is for, such as `"zoo"`. */
  rules: string;
  language: "script" | "java";
  /**
   * The body of a strict function that returns the species, as an object from lower-case name to class. It runs only in
   * the sandbox, with the engine's names in scope; Java's code also has its runtime there, as `$java`.
   */
  code: string;
  /** The names of the species that `code` returns. */
  species: string[];
  /** For each line of `code`, the file and line that it came from, if any. */
  origins: ([file: string, line: number] | null)[];
  /** The line of `code` where each species and each of its methods is written, as `"cat"` and `"cat.getMove"`. */
  places?: Record<string, number>;
  /** The first error of each species that was left out of a project, with its name as `species`. */
  broken?: Problem[];
  /** With an error among them, `code` is empty. */
  problems: Problem[];
}

/** The verdict of one check on one species. */
export interface CheckResult {
  species: string;
  /** The rule that was checked, such as "moves 3 north, 3 east, 3 south, 3 west". */
  name: string;
  passed: boolean;
  /** What differs, such as "move 4: expected EAST, got NORTH". Empty if it passed. */
  message: string;
  /** Where the user's code went wrong, if it threw. */
  problem?: Problem;
}

/** Whose code is running. While a program's top level runs, `species` is empty and `method` is `"top level"`. */
export interface Culprit {
  species: string;
  method: string;
  step?: number;
}

/** A problem as one line of text: "Cat.js:12: …". */
export function formatProblem({ file, line, message }: Problem): string {
  return file ? `${file}${line ? `:${line}` : ""}: ${message}` : message;
}

/** The first problem that keeps a program from running, if it has one. */
export function firstError({ problems }: Program): Problem | undefined {
  return problems.find(({ severity }) => severity === "error");
}

/** The names of a program's species, and of those that were left out of it. */
export function intendedSpecies({ species, broken = [] }: Program): string[] {
  return [...species, ...broken.map((error) => error.species!)];
}
