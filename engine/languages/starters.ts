import { courses } from "../worlds/courses.ts";
import type { SourceFile } from "./program.ts";

export const starters: Readonly<Record<string, SourceFile>> = Object.fromEntries(
  Object.entries(courses).map(([rules, { starters: { script } }]) => [rules, { ...script, name: `${script.name}.js` }]),
);

export function starterOf(rules: string): SourceFile {
  return starters[rules];
}
