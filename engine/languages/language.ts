// What a language gives. To add one, write a folder whose mod.ts exports a `Language`, and add a line to list.ts.
import type { StreamParser } from "@codemirror/language";
import type { Course } from "../worlds/course/mod.ts";
import type { ClassOutline, FieldOutline, Program, SourceFile, Target } from "./program/mod.ts";
import type { Token } from "./source/tokens.ts";

export interface Language {
  /** Translates files to JavaScript. It runs none of them, and never throws: users' mistakes are `problems`. */
  compile(job: CompileJob): Translation;
  /** Whether a file defines a world. */
  definesWorld(file: SourceFile, stock: Required<Setting>[]): boolean;
  /** Whether a file describes the base class of a world that is written in another language. */
  describesBase(file: SourceFile): boolean;

  /** A file's words, numbers, texts, signs and comments, as far as they can be read. */
  tokenize(file: SourceFile): Token[];
  /** A file's top-level classes; none if it does not parse. */
  outline(file: SourceFile): ClassOutline[];
  /** A file's text, with one field of one class shared among all its objects. */
  makeStatic(file: SourceFile, owner: ClassOutline, field: FieldOutline): string;

  /** The text of a first species named `name`, for a world whose course has none. */
  starter(name: string, setting: Setting): string;
  /** The text of a finished species with its behaviour taken out, and without its comments. */
  skeleton(solution: SourceFile, setting: Setting): Skeleton;
  editor: EditorSupport;
}

/** A world, and the course that fits it, if one does. */
export interface Setting {
  target: Target;
  course?: Course;
}

export interface CompileJob {
  /** In order of name. */
  files: SourceFile[];
  /** The world that the species are for. Left out if the files define their own. */
  setting?: Setting;
  /** Every stock world, for a variation to start from, and to tell code that was written for another. */
  stock: Required<Setting>[];
  /** Pass over all that no species uses, and leave out the species that do not compile if others do. */
  project?: boolean;
  /** Keep only these species, and what they need. */
  only?: readonly string[];
  /** The files are an instructor's checks, which need no species and have `check` in scope. */
  isChecks?: boolean;
}

/** With an error among its problems, the rest does not count. */
export type Translation = Partial<Program> & Pick<Program, "problems">;

/** A skeleton, parted where the comment that sets the task goes. */
export interface Skeleton {
  imports: string;
  classes: string;
}

export interface EditorSupport {
  /** @internal For CodeMirror. These stream parsers weigh a fifth of the full grammars, and the compilers find the mistakes. */
  grammar: StreamParser<unknown>;
  /** One level of indentation. */
  indent: string;
  /** What to offer while typing. Without a setting, it is for files that define a world. */
  vocabulary(setting: Setting | undefined, api: Api, stock: Required<Setting>[]): Vocabulary;
}

/** A method, property or constant, as an editor shows it. */
export interface Member {
  name: string;
  /** Its parameters' names and types. A property has none. */
  parameters?: [name: string, type: string][];
  type?: string;
  doc?: string;
}

/** The engine's classes and interfaces by name, each with its inherited members. The build reads it from the source. */
export type Api = Record<string, Member[]>;

export interface Vocabulary {
  /** The classes, functions and families of constants that are in scope. */
  globals: string[];
  /** What a species inherits. */
  inherited: Member[];
  /** What can follow a word and a dot, such as `Direction`, `info` or `grid`. */
  membersOf: Record<string, Member[]>;
}
