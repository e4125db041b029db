import { closest } from "../../core/mod.ts";
import { dialectOf, type SourceFile } from "../../languages/mod.ts";
import type { StructureRule } from "../checks/data/mod.ts";
import { Failure, UsageError } from "../executor/mod.ts";

/** A value, and where the instructor wrote it: "assignment.yaml:12", or "--species". */
export interface Located<Value> {
  value: Value;
  where: string;
}

/** What an instructor asks to be marked. With nothing in it, that is the stock checks of the world's usual species. */
export interface Scheme {
  species?: Located<string>[];
  /** The species that take the stock checks, whatever else there is for them. */
  stock?: Located<string>[];
  solution?: SourceFile[];
  /** Other right solutions. A class may match any one. Each needs only the files in which it differs. */
  alsoRight?: SourceFile[][];
  /** Hand-written checks: those that students have in their lab, and the rest. */
  checks?: SourceFile[];
  hiddenChecks?: SourceFile[];
  structure?: Located<StructureRule>[];
  /** Each of these names a species or one check. */
  points?: (Located<string> & { points: number })[];
  hidden?: Located<string>[];
  /** The name of the students' own species, which is not marked even if the solution has an example. */
  entry?: string;
  /** The values of the world's own options. */
  options?: Record<string, number>;
}

export function refuseAt({ where }: { where: string }, message: string): never {
  const isFlag = where.startsWith("--");
  throw new (isFlag ? UsageError : Failure)(`${where}: ${message}`);
}

/** Refuses a word that is not among `known`, and offers the nearest, or else all. */
export function refuseWord(word: Located<string>, kind: string, known: readonly string[]): never {
  const near = closest(word.value, known);
  const advice = near ? `Did you mean "${near}"?` : `Choose from: ${known.join(", ")}.`;
  refuseAt(word, `"${word.value}" is not ${kind}. ${advice}`);
}

/** The scheme for just these species: what it says of any other is dropped. */
export function narrowScheme(scheme: Scheme, species: Located<string>[]): Scheme {
  const names = species.map(({ value }) => value.toLowerCase());
  const isKept = ({ value }: Located<string>): boolean => names.includes(value.split(/[.:]/)[0].trim().toLowerCase());
  return {
    ...scheme,
    species,
    stock: scheme.stock?.filter(isKept),
    points: scheme.points?.filter(isKept),
    hidden: scheme.hidden?.filter(isKept),
    structure: scheme.structure?.filter(({ value }) => names.includes(value.species)),
  };
}

/** Some files in place of a solution's, with the rest of those that are in their language. */
export function completed(files: SourceFile[], solution: SourceFile[]): SourceFile[] {
  const languages = files.map(({ name }) => dialectOf(name)?.language);
  const rest = solution.filter(({ name }) => !files.some((file) => file.name === name));
  return [...files, ...rest.filter(({ name }) => languages.includes(dialectOf(name)?.language))];
}
