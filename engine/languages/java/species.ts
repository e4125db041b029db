// Which of a project's classes are its species, and what to say if it seems to have none.
import type { Problem } from "../program.ts";
import { COURSES } from "./courses/mod.ts";
import { fail, startOf } from "./errors.ts";
import type { JavaClass } from "./model/classes.ts";
import type { Outline, Project } from "./project.ts";
import { Source } from "./syntax/node.ts";

const SIGNS_OF_A_CRITTER = [
  /\bextends\s+\w{0,2}[cC]rit\w{0,5}\s*\{/,
  /\bpublic\s+(Direction\s+getMove\w*\s*\(|Action\s+getMove\s*\(\s*CritterInfo\s+\w+)\s*\)\s*\{/,
];

/** The names of the classes that are, or seem meant to be, critters. */
export function candidatesOf(project: Project): string[] {
  const names = project.critterNames();
  const hidden = suspectsOf(project).filter(({ parents }) => !names.some((name) => parents.has(name)));
  return [...new Set([...names, ...hidden.map(stemOf)])];
}

/** A slip in a class's first line hides it from the first look. */
function suspectsOf({ outlines }: Project): Outline[] {
  return outlines.filter(({ code }) => SIGNS_OF_A_CRITTER.some((sign) => sign.test(code)));
}

function stemOf({ name }: Outline): string {
  return name.replace(/^.*[\\/]|\.java$/gi, "");
}

/** The classes that the world can make, by their names in lower case. `only` picks among the candidates. */
export function findSpecies(project: Project, only?: string[]): Map<string, JavaClass> {
  const { unit, course } = project, species = new Map<string, JavaClass>();
  const names = project.critterNames(), isWanted = (name: string): boolean => only?.includes(name) ?? true;
  for (const critter of names.filter(isWanted).flatMap((name) => project.critter(name) ?? []).filter(canBeMade)) {
    const name = critter.name.toLowerCase(), namesake = species.get(name);
    if (namesake) {
      fail(critter.declaration.at, `${critter.name} and ${namesake.name} would be the same species; rename one`);
    }
    species.set(name, critter);
  }
  for (const file of suspectsOf(project)) {
    if (file.classes || !isWanted(stemOf(file))) continue;
    unit.attempt(startOf(file), () => [...project.classesOf(file).values()].map(({ ancestors }) => ancestors));
  }
  if (species.size || unit.hasErrors || only) return new Map([...species].sort(([a], [b]) => a < b ? -1 : 1));
  const heir = project.outlines.flatMap(({ parents }) => [...parents]).find(([, parent]) =>
    parent && !project.declares(parent)
  );
  const hint = heir ? `; ${heir[0]} extends ${heir[1]}, whose file is not here` : "";
  fail(
    startOf(project.outlines[0]),
    `there is no critter here: no class that can be made extends ${course.base}${hint}`,
  );
}

function canBeMade({ isAbstract, methods }: JavaClass): boolean {
  return !isAbstract && methods.some(({ name, isPrivate }) => name === "new" && !isPrivate);
}

/** Three courses call their class `Critter`, so the wrong world is an easy slip, and its errors would mislead. */
export function wrongWorld({ course, outlines }: Project): Problem | undefined {
  if (outlines.some(({ code }) => course.telltale.test(code))) return undefined;
  for (const [rules, { telltale }] of Object.entries(COURSES)) {
    const file = outlines.find(({ code, parents }) => telltale.test(code) && [...parents.values()].some(Boolean));
    if (!file) continue;
    const at = new Source(file.name, file.code).placeOf(file.code.search(telltale));
    return { severity: "error", message: `this is written for another world; choose the rules "${rules}"`, ...at };
  }
}
