/**
 * JavaScript and TypeScript.
 * @module
 */
import { typescript } from "@codemirror/legacy-modes/mode/javascript";
import type { Language } from "../language.ts";
import { compileScripts } from "./compile.ts";
import { makeStatic, outlineFile } from "./outline.ts";
import { skeleton, starter } from "./skeleton.ts";
import { tokenize } from "./tokens.ts";
import { vocabulary } from "./vocabulary.ts";
import { callsDefineWorld } from "./world.ts";

export const language: Language = {
  compile: compileScripts,
  definesWorld: callsDefineWorld,
  describesBase: () => false,
  tokenize: ({ text }) => tokenize(text),
  outline: outlineFile,
  makeStatic,
  starter,
  skeleton,
  editor: { grammar: typescript, indent: "  ", vocabulary },
};
