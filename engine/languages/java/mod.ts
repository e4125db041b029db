/**
 * The Java that critters and worlds are written in, compiled to JavaScript. The lab loads it as a file of its own, so
 * it imports next to nothing of the engine: what it must know of a world is handed to it.
 * @module
 */
import { java as grammar } from "@codemirror/legacy-modes/mode/clike";
import type { Language, Setting } from "../language.ts";
import type { SourceFile } from "../program/mod.ts";
import { compileJava } from "./compile.ts";
import { makeStatic, outlineFile } from "./outline.ts";
import { survey } from "./project/survey.ts";
import { skeleton, starter } from "./skeleton.ts";
import { tokenize } from "./syntax/tokens.ts";
import { vocabulary } from "./vocabulary.ts";

export const language: Language = {
  compile: compileJava,
  definesWorld,
  describesBase: (file) => /@Hook\b|@Engine\b/.test(survey(file).code),
  tokenize,
  outline: outlineFile,
  makeStatic,
  starter,
  skeleton,
  editor: { grammar, indent: "    ", vocabulary },
};

function definesWorld(file: SourceFile, stock: Required<Setting>[]): boolean {
  const worlds = ["World", ...stock.map(({ target }) => target.className)];
  return [...survey(file).parents.values()].some((parent) => parent && worlds.includes(parent));
}
