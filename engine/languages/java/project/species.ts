// Which of a project's classes are its species and its world, and what to say if it seems to have none.
import type { Setting } from "../../language.ts";
import type { Problem } from "../../program/mod.ts";
import { fail, startOf } from "../errors.ts";
import type { JavaClass } from "../model/model.ts";
import { Source } from "../syntax/node.ts";
import type { Project } from "./project.ts";
import { declarationsOf, lineageOf, type Provided, speciesBasesOf } from "./provided.ts";
import { stemOf, type SurveyedFile } from "./survey.ts";

const SIGNS_OF_A_CRITTER = [
  /\bextends\s+\w{0,2}[cC]rit\w{0,5}\s*\{/,
  /\bpublic\s+(Direction\s+getMove\w*\s*\(|Action\s+getMove\s*\(\s*CritterInfo\s+\w+)\s*\)\s*\{/,
];

/** The names of the classes that are, or seem meant to be, critters. */
export function candidatesOf(project: Project): string[] {
  const names = critterNames(project);
  const hidden = suspectsOf(project).filter(({ parents }) => !names.some((name) => parents.has(name)));
  return [...new Set([...names, ...hidden.map(stemOf)])];
}

/** The classes that the world can make, in order of name. `only` picks among the candidates, in lower case. */
export function findSpecies(project: Project, only?: readonly string[]): JavaClass[] {
  const isWanted = (name: string): boolean => only?.includes(name.toLowerCase()) ?? true;
  const species = new Map<string, JavaClass>();
  for (const name of critterNames(project).filter(isWanted)) {
    const critter = project.ownClass(name);
    if (!critter || !canBeMade(critter)) continue;
    const namesake = species.get(name.toLowerCase());
    if (namesake) fail(critter.declaration.at, `${name} and ${namesake.name} would be the same species; rename one`);
    species.set(name.toLowerCase(), critter);
  }
  for (const file of suspectsOf(project)) {
    if (project.opened.has(file) || !isWanted(stemOf(file))) continue;
    project.problems.attempt(startOf(file), () => [...project.open(file).values()].map(({ ancestors }) => ancestors));
  }
  return [...species].sort(([a], [b]) => a < b ? -1 : 1).map(([, critter]) => critter);
}

/** The class that defines a program's world: the one that extends `World`, and that no other extends. */
export function findWorld(project: Project): JavaClass | undefined {
  const worlds = project.heirsOf(providedHeirsOf(["World"], project.provided)).flatMap((name) =>
    project.ownClass(name) ?? []
  );
  const [world, rival] = worlds.filter((each) => canBeMade(each) && !worlds.some((other) => other.superclass === each));
  if (rival) fail(rival.declaration.at, `both ${world.name} and ${rival.name} define a world; keep one of them`);
  if (world || project.problems.hasErrors) return world;
  fail(startOf(project.files[0]), "there is no world here: no class that can be made extends World");
}

export function failWithoutSpecies(project: Project, only?: readonly string[]): never {
  const at = startOf(project.files[0]);
  if (only) fail(at, `there is no species named ${only.join(" or ")} here`);
  const headings = project.files.flatMap(({ parents }) => [...parents]);
  const [heir, parent] = headings.find(([, parent]) => parent && !project.declares(parent)) ?? [];
  const hint = heir ? `; ${heir} extends ${parent}, whose file is not here` : "";
  fail(
    at,
    `there is no critter here: no class that can be made extends ${
      speciesBasesOf(project.provided).join(" or ")
    }${hint}`,
  );
}

/** Three courses call their class `Critter`, so the wrong world is an easy slip, and its errors would mislead. */
export function findWrongWorld(
  files: readonly SurveyedFile[],
  { course }: Setting,
  stock: Required<Setting>[],
): Problem | undefined {
  if (!course || files.some(({ code }) => course.java.telltale.test(code))) return undefined;
  const heirs = files.filter(({ parents }) => [...parents.values()].some(Boolean));
  for (const { target, course: { java: { telltale } } } of stock) {
    const file = heirs.find(({ code }) => telltale.test(code));
    if (!file) continue;
    const at = new Source(file.name, file.code).placeOf(file.code.search(telltale));
    return {
      severity: "error",
      message: `this is written for another world; choose the rules "${target.profile.name}"`,
      ...at,
    };
  }
}

function critterNames(project: Project): string[] {
  return project.heirsOf(providedHeirsOf([...project.provided.bases, "Agent"], project.provided));
}

/** The classes that come with the world, that a student sees, and that are or extend one of these. */
function providedHeirsOf(roots: string[], provided: Provided): string[] {
  const declarations = declarationsOf(provided);
  const isSeen = (name: string): boolean =>
    provided.showsEngine || declarations.get(name) !== provided.engine.get(name);
  const isHeir = (name: string): boolean => lineageOf(name, declarations).some((each) => roots.includes(each.name));
  return [...declarations.keys()].filter((name) => isSeen(name) && isHeir(name));
}

/** A slip in a class's first line hides it from the first look. */
function suspectsOf({ files }: Project): SurveyedFile[] {
  return files.filter(({ code }) => SIGNS_OF_A_CRITTER.some((sign) => sign.test(code)));
}

function canBeMade({ isAbstract, methods }: JavaClass): boolean {
  return !isAbstract && methods.some(({ isConstructor, isPrivate }) => isConstructor && !isPrivate);
}
