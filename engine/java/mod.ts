/**
 * Compiles the Java that critters are written in to JavaScript. It runs none of the code.
 * @module
 */
import type { Program, SourceFile } from "../classroom/program.ts";
import { Bridge } from "./courses/bridge.ts";
import type { Course } from "./courses/course.ts";
import { COURSES } from "./courses/mod.ts";
import { fail, startOf } from "./errors.ts";
import type { JavaClass } from "./model/classes.ts";
import { Project } from "./project.ts";
import { Source } from "./syntax/node.ts";
import { quote } from "./translate/constants.ts";
import { assemble, OBJECT_METHODS, translateClasses } from "./translate/program.ts";
import { Unit } from "./translate/unit.ts";

const LOOKS_LIKE_CRITTER =
  /\bextends\s+\w{0,2}[cC]rit\w{0,5}\s*\{|\bpublic\s+(Direction\s+getMove\w*\s*\(|Action\s+getMove\s*\(\s*CritterInfo\s+\w+)\s*\)\s*\{/;

/**
 * Compiles the critter classes among these files, and what they use, for the world that `rules` names. The files may
 * be a whole project folder. It never throws: users' mistakes come back as `problems`.
 */
export function compileJava(files: SourceFile[], rules: string): Program {
  const unit = new Unit(), at = startOf(files[0]);
  const output = unit.attempt(at, () => {
    if (Object.hasOwn(COURSES, rules)) return compile(files, COURSES[rules], unit);
    fail(at, `Java is for the worlds ${Object.keys(COURSES).join(", ")}, not for ${rules}`);
  });
  return { rules, language: "java", code: "", species: [], origins: [], ...output, problems: unit.problems };
}

function compile(files: SourceFile[], course: Course, unit: Unit): Partial<Program> | undefined {
  const project = new Project(files, course, unit);
  checkWorld(project);
  const species = findSpecies(project), base = project.provided.get(course.base)!;
  const enums = [...base.classes.values()].filter(({ isEnum }) => isEnum);
  for (const each of [...project.provided.values(), ...enums, ...species.values()]) unit.use(each);
  const translated = translateClasses(unit);
  if (unit.hasErrors) return undefined;

  // Anywhere but as a parameter, a `CritterInfo` may outlast its turn.
  const keepsInfo = project.outlines.some(({ code, classes }) =>
    classes && /\bCritterInfo\b(?!\s+\w+\s*[,)])/.test(code.replace(/\bimport\b.*/g, ""))
  );
  const bridge = new Bridge(course, base, project.provided.get("CritterInfo"), keepsInfo, unit);
  const extras = course.extras?.(base, species, unit);
  for (const [name, each] of species) translated.get(each)!.members.push(...bridge.speciesMembers(name, each));
  translated.get(base)!.superclass = "$Base";
  const code = [
    "const $ = $java.library;",
    `class $Base extends ${course.engineBase} { ${OBJECT_METHODS} ${extras?.members ?? ""} }`,
    assemble(translated, unit),
    bridge.finish(),
    extras?.code ?? "",
    `return { ${[...species].map(([name, { js }]) => `[${quote(name)}]: ${js}`).join(", ")} };`,
  ].join("\n");
  return { ...unit.origins.resolve(code), species: [...species.keys()] };
}

/** Three courses call their class `Critter`, so the wrong world is an easy slip, and its errors would mislead. */
function checkWorld({ course, outlines }: Project): void {
  if (outlines.some(({ code }) => course.telltale.test(code))) return;
  for (const [rules, { telltale }] of Object.entries(COURSES)) {
    const file = outlines.find(({ code, parents }) => telltale.test(code) && [...parents.values()].some(Boolean));
    if (!file) continue;
    const at = new Source(file.name, file.code).placeOf(file.code.search(telltale));
    fail(at, `this is written for another world; choose the rules "${rules}"`);
  }
}

/** The classes that the world can make, by their names in lower case. */
function findSpecies(project: Project): Map<string, JavaClass> {
  const { unit, course } = project, species = new Map<string, JavaClass>();
  for (const critter of project.critters().filter(canBeMade)) {
    const name = critter.name.toLowerCase(), namesake = species.get(name);
    if (namesake) {
      fail(critter.declaration.at, `${critter.name} and ${namesake.name} would be the same species; rename one`);
    }
    species.set(name, critter);
  }
  // A slip in a class's first line hides it from the first look.
  for (const file of project.outlines.filter(({ classes, code }) => !classes && LOOKS_LIKE_CRITTER.test(code))) {
    unit.attempt(startOf(file), () => [...project.classesOf(file).values()].map(({ ancestors }) => ancestors));
  }
  if (species.size || unit.hasErrors) return new Map([...species].sort(([a], [b]) => a < b ? -1 : 1));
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
