// The code that a student begins with, and the help that they get while typing.
import type { WorldOptions } from "../mod.ts";
import type { Api, EditorSupport, Vocabulary } from "./language.ts";
import { dialectNamed, dialectOf, DIALECTS, languageNamed, languageOfFile } from "./loading.ts";
import type { SourceFile, Target } from "./program/mod.ts";
import { settingOf, stockSettings } from "./settings.ts";

const UNNAMED_STARTER = "Mine";

/** A first species for a world, in a dialect such as `"typescript"`. */
export function starterOf(target: Target, dialectName: string = DIALECTS[0].name): SourceFile {
  const { language, ending } = dialectNamed(dialectName);
  const setting = settingOf(target);
  const hasOwnBase = target.supplied.some(({ name }) => dialectOf(name)?.language === language);
  const starter = hasOwnBase ? undefined : setting.course?.starters[language];
  if (starter) return { name: starter.name + ending, text: starter.text };
  return { name: UNNAMED_STARTER + ending, text: languageNamed(language).starter(UNNAMED_STARTER, setting) };
}

/** The options of a world in which a starter is easy to see, and lives long enough to be watched. */
export function playgroundOf(target: Target): WorldOptions {
  const isStock = target.course === target.profile.name;
  return isStock ? settingOf(target).course!.playground : {};
}

export interface SkeletonOptions {
  /** The rules that the student is to write, for the comment at the top. */
  task?: readonly string[];
  /** Another dialect of the solution's language to write it in. */
  dialect?: string;
}

/** An exercise made from a finished species: a class that runs, but keeps none of the species' rules yet. */
export function skeletonOf(solution: SourceFile, target: Target, options: SkeletonOptions = {}): SourceFile {
  const { task = [], dialect } = options;
  const { imports, classes } = languageOfFile(solution).skeleton(solution, settingOf(target));
  const stem = solution.name.replace(/\.\w+$/, "");
  const species = stem.replace(/^.*[\\/]/, "").toLowerCase();
  const comment = task.length ? `// The ${species}:\n${task.map((rule) => `// - ${rule}\n`).join("")}` : "";
  return {
    name: dialect ? stem + dialectNamed(dialect).ending : solution.name,
    text: [imports, comment, classes].filter(Boolean).join("\n"),
  };
}

/** How to edit a file. */
export interface Editor extends Omit<EditorSupport, "vocabulary"> {
  /** What to offer while typing. Without a target, it is for files that define a world. */
  vocabulary(target: Target | undefined, api: Api): Vocabulary;
}

export function editorOf(fileName: string): Editor {
  const { editor } = languageNamed((dialectOf(fileName) ?? DIALECTS[0]).language);
  return {
    ...editor,
    vocabulary: (target, api) => editor.vocabulary(target && settingOf(target), api, stockSettings()),
  };
}
