/**
 * Compiles the Java that critters are written in to JavaScript. It runs none of the code.
 * @module
 */
import { firstError, type Program, type SourceFile } from "../program.ts";
import { java as grammar } from "@codemirror/legacy-modes/mode/clike";
import type { Language } from "../language.ts";
import { Bridge } from "./courses/bridge.ts";
import { COURSES } from "./courses/mod.ts";
import { fail, startOf } from "./errors.ts";
import { type Outline, outlinesOf, Project } from "./project.ts";
import { candidatesOf, findSpecies, wrongWorld } from "./species.ts";
import { quote } from "./translate/constants.ts";
import { assemble, OBJECT_METHODS, translateClasses } from "./translate/program.ts";
import { Unit } from "./translate/unit.ts";

/**
 * Compiles the critter classes among these files, and what they use, for the world that `rules` names. The files may
 * be a whole project folder. With `project`, a critter that does not compile is left out if others do, and is listed
 * in `broken`. It never throws: users' mistakes come back as `problems`.
 */
export function compileJava(files: SourceFile[], rules: string, options: { project?: boolean } = {}): Program {
  let outlines: Outline[] | undefined, candidates: string[] = [];
  function attempt(only?: string[]): Program {
    const unit = new Unit(), at = startOf(files[0]);
    const project = unit.attempt(at, () => {
      if (Object.hasOwn(COURSES, rules)) return new Project(outlines ??= outlinesOf(files), COURSES[rules], unit);
      fail(at, `Java is for the worlds ${Object.keys(COURSES).join(", ")}, not for ${rules}`);
    });
    const output = project && unit.attempt(at, () => compile(project, only));
    const cause = project && unit.hasErrors && wrongWorld(project), problems = cause ? [cause] : unit.problems;
    if (project && unit.hasErrors && !cause && !only) candidates = candidatesOf(project);
    return { rules, language: "java", code: "", species: [], origins: [], ...output, problems };
  }

  const whole = attempt();
  if (!options.project || candidates.length < 2) return whole;
  const errors = new Map(candidates.map((name) => [name, firstError(attempt([name]))]));
  const rest = attempt(candidates.filter((name) => !errors.get(name)));
  if (!rest.species.length) return whole;
  const broken = [...errors].flatMap(([name, error]) => error ? [{ ...error, species: name.toLowerCase() }] : []);
  return { ...rest, broken, problems: rest.problems };
}

function compile(project: Project, only?: string[]): Partial<Program> | undefined {
  const { course, unit } = project;
  const species = findSpecies(project, only), base = project.provided.get(course.base)!;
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
    "const $java = $runtime; const $ = $java.library;",
    `class $Base extends ${course.engineBase} { ${OBJECT_METHODS} ${extras?.members ?? ""} }`,
    assemble(translated, unit),
    bridge.finish(),
    extras?.code ?? "",
    `return { ${[...species].map(([name, { js }]) => `[${quote(name)}]: ${js}`).join(", ")} };`,
  ].join("\n");
  return { ...unit.origins.resolve(code), species: [...species.keys()] };
}

export const language: Language = {
  compile: ({ files, setting, project }) => compileJava(files, setting!.target.course!, { project }),
  definesWorld: () => false,
  describesBase: () => false,
  tokenize: () => [],
  outline: () => [],
  makeStatic: ({ text }) => text,
  starter: () => "",
  skeleton: ({ text }) => ({ imports: "", classes: text }),
  editor: { grammar, indent: "    ", vocabulary: () => ({ globals: [], inherited: [], membersOf: {} }) },
};
compileJava.language = language;
