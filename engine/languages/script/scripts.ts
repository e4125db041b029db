import { describeWorld } from "../names.ts";
import type { Problem, Program, SourceFile } from "../program.ts";
import { emit } from "./emit.ts";
import { link } from "./link.ts";
import { lint } from "./lint.ts";
import { findSpecies } from "./species.ts";
import { readUnit, type Unit } from "./unit.ts";

interface ScriptOptions {
  /** Whether to pass over the files that no species uses. */
  project?: boolean;
  /** For an instructor's checks, which need no species: the names that they have in scope. */
  checkNames?: string[];
}

/** Compiles JavaScript and TypeScript. */
export function compileScripts(
  sources: SourceFile[],
  rules: string,
  { project, checkNames }: ScriptOptions,
): Partial<Program> & Pick<Program, "problems"> {
  const syntaxErrors: Problem[] = [], found: Problem[] = [];
  const units = sources.flatMap((source) => readUnit(source, syntaxErrors, found) ?? []);
  const mayHoldSpecies = ({ file }: Problem) => /\bextends\b/.test(sources.find(({ name }) => name === file)!.text);
  if (syntaxErrors.some((error) => !project || mayHoldSpecies(error))) return { problems: syntaxErrors };

  const { units: ordered, namespaces } = link(units, rules, checkNames ?? []);
  for (const unit of units) lint(unit, rules);
  const species = findSpecies(units, rules),
    kept = new Set(project && species.length ? species.map(({ unit }) => unit) : units);
  for (const { uses } of kept) {
    for (const { binding } of uses.values()) {
      for (const each of namespaces.get(binding!)?.values() ?? [binding]) if (each?.unit) kept.add(each.unit);
    }
  }
  const names = new Set([...kept].map(({ name }: Unit) => name));
  const problems = found.filter(({ file }) => names.has(file!))
    .sort((a, b) => a.file === b.file ? a.line! - b.line! : a.file! < b.file! ? -1 : 1);
  // A name may be missing only because its file does not parse.
  if (problems.some(({ severity }) => severity === "error")) return { problems: [...syntaxErrors, ...problems] };
  if (!species.length && !checkNames) {
    const [base] = Object.keys(describeWorld(rules).bases);
    const message = `There is no species here yet. Write a class such as: class Rabbit extends ${base} { … }`;
    return { problems: [...syntaxErrors, { severity: "error", message, file: sources[0].name, line: 1 }] };
  }
  return { ...emit({ units: ordered.filter((unit) => kept.has(unit)), namespaces }, species), problems };
}
