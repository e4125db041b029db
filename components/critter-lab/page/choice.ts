// The world and language that were last picked on this page.
import { compile, firstError, type SourceFile, stockTarget } from "../../../engine/languages/mod.ts";
import { worlds } from "../../../engine/mod.ts";
import { browserNotes, tabNotes } from "../work/storage.ts";

export interface Choice {
  rules: string;
  language: string;
}

/** This tab's own choice, or else the one that was last picked or worked in, in any tab. */
export function recallChoice(): Choice | undefined {
  const note = tabNotes.get(key()) ?? browserNotes.get(key());
  const [rules = "", language] = note?.split(" ") ?? [];
  return Object.hasOwn(worlds, rules) ? { rules, language } : undefined;
}

/** So that a reload of this tab shows the same draft, whatever other tabs pick. */
export function keepChoiceInTab({ rules, language }: Choice): void {
  tabNotes.set(key(), `${rules} ${language}`);
}

export function keepChoice(choice: Choice): void {
  keepChoiceInTab(choice);
  browserNotes.set(key(), tabNotes.get(key()));
}

function key(): string {
  return `critter-lab-pick:${location.pathname}`;
}

/** The stock world that some files were written for, as far as can be told; else `present`. */
export function guessRules(files: readonly SourceFile[], present: string): string {
  const targets = [present, ...Object.keys(worlds)].map(stockTarget);
  const words = new Set(files.flatMap(({ text }) => text.match(/\w+/g) ?? []));
  const fitting = targets.find((target) => !firstError(compile(files, target, { project: true }))) ??
    targets.find(({ profile }) => profile.bases.some((base) => words.has(base)));
  return fitting?.profile.name ?? present;
}
