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
  /** With an error among them, `code` is empty. */
  problems: Problem[];
}
