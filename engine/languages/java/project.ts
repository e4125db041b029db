// A submission's files. One is parsed only once a class in it is needed, so the rest of a project may be anything.
import type { SourceFile } from "../program.ts";
import type { Notes } from "./courses/changes.ts";
import type { Course } from "./courses/course.ts";
import { adopt, courseFile, growSpecies, merge } from "./courses/merge.ts";
import { fail, type Place, startOf } from "./errors.ts";
import { libraryClass, libraryName, libraryNames } from "./library/mod.ts";
import { JavaClass } from "./model/classes.ts";
import { Scope } from "./model/scope.ts";
import { parse } from "./syntax/parse.ts";
import { codeOnly, tidy } from "./syntax/prepare.ts";
import type { JavaFile } from "./syntax/tree.ts";
import type { Unit } from "./translate/unit.ts";

/** A file as a first look sees it. */
export interface Outline extends SourceFile {
  /** Without comments and literals. */
  code: string;
  package: string;
  /** Its top-level classes, each with the simple name of the class that it extends. */
  parents: Map<string, string | undefined>;
  classes?: Map<string, JavaClass>;
}

const MAX_CLASSES = 500;
const HEADING =
  /[{}]|\b(?:class|interface|enum|record)\s+([\p{ID_Continue}$]+)(?:\s*<[^{}]{0,200}?>)?(?:\s+extends\s+(?:[\w$]+\.)*([\p{ID_Continue}$]+))?/gu;

/** A first look at the Java files, apart from tests. */
export function outlinesOf(files: SourceFile[]): Outline[] {
  const sources = files.filter(({ name }) => /\.java$/i.test(name) && !/(^|[\\/])(\._|__MACOSX)/.test(name));
  return sources.map(outline).filter(({ code }) => !/\bimport\s+(static\s+)?(org\.)?junit\b/.test(code));
}

function outline({ name, text }: SourceFile): Outline {
  const tidied = tidy(text), code = codeOnly(tidied), parents = new Map<string, string | undefined>();
  let depth = 0;
  for (const [token, declared, parent] of code.matchAll(HEADING)) {
    if (!declared) depth += token === "{" ? 1 : -1;
    else if (depth <= 0) parents.set(declared, parent);
  }
  return { name, text: tidied, code, parents, package: /\bpackage\s+([\w$.]+)/.exec(code)?.[1] ?? "" };
}

export class Project {
  /** The course's classes, by name. */
  readonly provided: Map<string, JavaClass>;
  /** The files that are the student's own work. */
  readonly outlines: Outline[];
  #declaring = new Map<string, Outline[]>();

  constructor(outlines: Outline[], readonly course: Course, readonly unit: Unit) {
    const all = outlines.map((each) => ({ ...each }));
    const file = courseFile(course), names = file.classes.map(({ name }) => name);
    this.outlines = all.filter(({ parents }) =>
      !parents.size || [...parents.keys()].some((name) => !names.includes(name))
    );
    for (const each of this.outlines) {
      for (const name of each.parents.keys()) this.#declaring.set(name, [...this.#declaring.get(name) ?? [], each]);
    }
    if (this.#declaring.size > MAX_CLASSES) {
      fail(startOf(this.outlines[0]), `there are more than ${MAX_CLASSES} classes`);
    }
    const notes: Notes = {
      ignore: (at, change) => unit.report("warning", `${change} is ignored: the world uses the course's own`, at),
      isListed: (name) => this.outlines.some(({ code }) => RegExp(`\\b${name}\\s*\\.\\s*values\\b`).test(code)),
    };
    for (const ours of file.classes.filter(({ form }) => form === "class")) {
      const copy = all.find(({ parents }) => parents.has(ours.name)), theirs = copy && parseOrSkip(copy);
      const declaration = theirs?.classes.find(({ name }) => name === ours.name);
      if (copy && !theirs) notes.ignore(startOf(copy), `this copy of ${ours.name}, which does not compile,`);
      if (declaration && ours.name !== course.base) adopt(ours, declaration, notes);
      else if (declaration) merge(ours, declaration, !!course.isExtended, notes);
      file.imports.push(...theirs?.imports ?? []);
    }
    if (course.isExtended) {
      for (const each of this.outlines) {
        growSpecies(file.classes[0], each.name, each.code, unit);
      }
    }
    this.provided = this.#declare(file);
    const { classes } = this.provided.get(course.base)!;
    for (const [other, name] of course.spellings ?? []) classes.set(other, classes.get(name)!);
  }

  /** The names of the top-level classes that extend the course's base class, abstract ones too. */
  critterNames(): string[] {
    const leadsToBase = (name: string | undefined): boolean => {
      for (let steps = 0; name && steps <= this.#declaring.size; steps++) {
        if (name === this.course.base) return true;
        name = this.#declaring.get(name)?.[0].parents.get(name);
      }
      return false;
    };
    return [...this.#declaring.keys()].filter((name) => !this.provided.has(name) && leadsToBase(name));
  }

  critter(name: string): JavaClass | undefined {
    const at = startOf(this.#declaring.get(name)![0]);
    return this.unit.attempt(at, () => this.#ownClass(name, at));
  }

  declares(name: string): boolean {
    return this.provided.has(name) || this.#declaring.has(name);
  }

  /** The file's top-level classes. */
  classesOf(file: Outline): Map<string, JavaClass> {
    return file.classes ??= this.#declare(parse(file.name, file.text));
  }

  #ownClass(name: string, at: Place, [first, ...copies] = this.#declaring.get(name) ?? []): JavaClass | undefined {
    const rival = copies.find(({ text }) => text !== first.text);
    if (rival) fail(at, `${name} is declared in both ${first.name} and ${rival.name}; keep one of them`);
    return first && this.classesOf(first).get(name);
  }

  #declare(file: JavaFile): Map<string, JavaClass> {
    const scope = new Scope({
      file,
      findClass: (name, at) => classes.get(name) ?? this.#find(name, at, file),
      classNames: () => [...this.provided.keys(), ...this.#declaring.keys(), ...libraryNames()],
    });
    const classes = new Map<string, JavaClass>();
    for (const declaration of file.classes) {
      const { name, at } = declaration, javaName = file.package ? `${file.package}.${name}` : name;
      if (classes.has(name)) fail(at, `${name} is already declared in this file`);
      if (!this.provided?.has(name)) classes.set(name, new JavaClass(declaration, scope, "top", javaName));
    }
    return classes;
  }

  /** A class is found in any of the user's packages, but first in those where Java looks. */
  #find(written: string, at: Place, file: JavaFile): JavaClass | undefined {
    const { imports } = file, importsAll = (from: string): boolean => imports.some(({ name }) => name === `${from}.*`);
    const name = written.slice(written.lastIndexOf(".") + 1), known = libraryName(name);
    const full = name === written ? imports.find((each) => each.name.endsWith(`.${name}`))?.name : written;
    if (full && /^javax?\./.test(full)) return full === known ? libraryClass(name) : undefined;
    // A student's class of the same name means nothing to the course's own.
    if (known && !at.file) return libraryClass(name);
    const all = this.#declaring.get(name) ?? [], home = known?.slice(0, -name.length - 1);
    const isImported = !!home && (home === "java.lang" || importsAll(home));
    const visible = [
      all.filter((each) => `${each.package}.${name}` === (full ?? `${file.package}.${name}`)),
      all.filter((each) => importsAll(each.package)),
    ].find(({ length }) => length);
    const own = this.provided.get(name) ?? this.#ownClass(name, at, visible ?? (isImported && !full ? [] : all));
    if (own || !known || name !== written) return own;
    if (!isImported) {
      this.unit.report("warning", `Java itself needs this line at the top of the file: import ${known};`, {
        ...at,
        line: 1,
        column: 1,
      });
    }
    return libraryClass(name);
  }
}

/** A copy of a course's file that cannot be read adds nothing. */
function parseOrSkip({ name, text }: SourceFile): JavaFile | undefined {
  try {
    return parse(name, text);
  } catch {
    return undefined;
  }
}
