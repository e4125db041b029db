// The classes that come with a world: its course's or its instructor's, and the descriptions of the engine's.
import type { JavaInterface } from "../../../worlds/course/mod.ts";
import type { Setting } from "../../language.ts";
import type { SourceFile, Target } from "../../program/mod.ts";
import { parse, parseOrSkip } from "../syntax/parse.ts";
import { tidy } from "../syntax/prepare.ts";
import type { ClassDeclaration, JavaFile } from "../syntax/tree.ts";
import { ENGINE_SOURCE } from "./engine.ts";
import type { SurveyedFile } from "./survey.ts";

export interface Provided {
  /** The course's or the instructor's own classes. They take the place of a student's of the same name. */
  files: JavaFile[];
  /** The course that `files` are from, whose base class a student may have changed. */
  course?: JavaInterface;
  /** The engine's classes, by name. A student's of the same name hides one. */
  engine: Map<string, ClassDeclaration>;
  /** Whether a student's code sees the engine's classes. In a course that has its own, it does not. */
  showsEngine: boolean;
  /** The classes that a species may extend. */
  bases: string[];
}

const IMPORTS = "import java.awt.*; import java.util.*; import java.util.function.*;";
const IDENTIFIER = /^[A-Z]\w*$/;
const FOR_WORLDS_ONLY = ["World", "Actor"];

const parsed = new Map<string, JavaFile>();

/** What a program of species gets. */
export function providedFor({ target, course }: Setting): Provided {
  const supplied = target.supplied.filter(({ name }) => /\.java$/i.test(name));
  const own = supplied.length ? undefined : course?.java.classes;
  const bases = [...target.profile.bases];
  const engine = engineClasses([target], course ? [course.java] : [], !own);
  for (const name of [...FOR_WORLDS_ONLY, target.className]) {
    if (!bases.includes(name)) engine.delete(name);
  }
  if (own) return { files: [courseFile(own)], course: course!.java, engine, showsEngine: false, bases };
  return { files: supplied.map(suppliedFile), engine, showsEngine: true, bases };
}

/** As `providedFor`, for hints and starters. It passes over an instructor's file that does not parse; compiling reports it. */
export function providedSoFar(setting: Setting): Provided {
  const supplied = setting.target.supplied.filter(({ name, text }) => parseOrSkip(name, tidy(text)));
  return providedFor({ ...setting, target: { ...setting.target, supplied } });
}

/** What a program that defines a world gets. A variation also gets the course of the world that it starts from. */
export function providedForWorld(files: readonly SurveyedFile[], stock: Required<Setting>[]): Provided {
  const extended = new Set(files.flatMap(({ parents }) => [...parents.values()]));
  const course = stock.find(({ target }) => extended.has(target.className))?.course.java;
  const targets = stock.map(({ target }) => target);
  return {
    files: course?.classes ? [courseFile(course.classes)] : [],
    course: course?.classes ? course : undefined,
    engine: engineClasses(targets, stock.map((each) => each.course.java), true),
    showsEngine: true,
    bases: ["Actor", "Agent", ...targets.flatMap(({ profile }) => profile.bases)],
  };
}

/** Every class that comes with the world, by name. */
export function declarationsOf({ files, engine }: Provided): Map<string, ClassDeclaration> {
  const own = files.flatMap(({ classes }) => classes);
  return new Map([...engine, ...own.map((each) => [each.name, each] as const)]);
}

/** The class of this name and those that it extends, as far as they come with the world. */
export function lineageOf(name: string, declarations: Map<string, ClassDeclaration>): ClassDeclaration[] {
  const lineage = new Set<ClassDeclaration>();
  let next = declarations.get(name);
  while (next && !lineage.has(next)) {
    lineage.add(next);
    next = declarations.get(next.superclass?.name ?? "");
  }
  return [...lineage];
}

/** The classes that a student is meant to extend, the usual one first. */
export function speciesBasesOf(provided: Provided): string[] {
  const declarations = declarationsOf(provided);
  const own = provided.files.flatMap(({ classes }) => classes.map(({ name }) => name));
  const leadsToBase = (name: string): boolean =>
    lineageOf(name, declarations).some((each) => provided.bases.includes(each.name));
  const described = own.filter(leadsToBase);
  return described.length ? described : provided.bases;
}

/** The file that the engine's classes count as lying in. */
export function engineFile(): JavaFile {
  return parseOnce(ENGINE_SOURCE);
}

/** A base class or a family of constants that nobody has described gets a plain description. */
function engineClasses(
  targets: Target[],
  courses: JavaInterface[],
  showsAgent: boolean,
): Map<string, ClassDeclaration> {
  const bases = targets.flatMap(({ profile }) => profile.bases).filter((name) => IDENTIFIER.test(name));
  const families = Object.entries(targets[0].constants).filter((family) =>
    family.flat().every((name) => IDENTIFIER.test(name))
  );
  const plain = [
    ...bases.map((name) =>
      showsAgent ? `@Engine @Undescribed abstract class ${name} extends Agent {}` : `@Engine abstract class ${name} {}`
    ),
    ...families.map(([name, members]) => `enum ${name} { ${members.join(", ")} }`),
  ];
  const sources = [plain.join("\n"), ENGINE_SOURCE, ...courses.map(({ engine }) => engine)];
  return new Map(sources.flatMap((source) => parseOnce(source).classes).map((each) => [each.name, each]));
}

/** A copy, as a student's changes are merged into it. */
function courseFile(source: string): JavaFile {
  return structuredClone(parseOnce(source));
}

function suppliedFile({ name, text }: SourceFile): JavaFile {
  return parse(name, tidy(text), true);
}

function parseOnce(source: string): JavaFile {
  if (!parsed.has(source)) parsed.set(source, parse("", `${IMPORTS} ${source}`, true));
  return parsed.get(source)!;
}
