import type { Language } from "./language.ts";
import type { CreateRuntime } from "./program/mod.ts";
import { language as script } from "./script/mod.ts";

/** What is known of a language before it is loaded. */
export interface LanguageEntry {
  /** The name of its folder. */
  name: string;
  /** What users choose among. */
  dialects: { name: string; label: string; ending: string; pattern: RegExp }[];
  /** The language itself, if it is small and common enough to be always there. */
  language?: Language;
  /** Else its folder's mod.ts. The lab has it as a file of its own. */
  load?(): Promise<{ language: Language }>;
  /** Its runtime/mod.ts, if its programs need one. */
  loadRuntime?(): Promise<{ createRuntime: CreateRuntime }>;
}

/** Where a project has files of several, the last one counts. */
export const ENTRIES: readonly LanguageEntry[] = [
  {
    name: "script",
    dialects: [
      { name: "javascript", label: "JavaScript", ending: ".js", pattern: /\.[cm]?js$/i },
      { name: "typescript", label: "TypeScript", ending: ".ts", pattern: /(?<!\.d)\.[cm]?ts$/i },
    ],
    language: script,
  },
  {
    name: "java",
    dialects: [{ name: "java", label: "Java", ending: ".java", pattern: /\.java$/i }],
    load: () => import("./java/mod.ts"),
    loadRuntime: () => import("./java/runtime/mod.ts"),
  },
];
