// A submission's classes, and what each name in it stands for.
import { LIMITS } from "../../program/limits.ts";
import { fail, type Place, startOf } from "../errors.ts";
import { libraryClass, libraryName, libraryNames } from "../library/mod.ts";
import { declareClass } from "../model/classes.ts";
import { type JavaClass, Scope, type Surroundings } from "../model/model.ts";
import type { Problems } from "../problems.ts";
import { parse } from "../syntax/parse.ts";
import type { JavaFile } from "../syntax/tree.ts";
import { takeOverCopies } from "./copies.ts";
import { engineFile, type Provided } from "./provided.ts";
import { findSuccessor, type SurveyedFile } from "./survey.ts";

type Classes = Map<string, JavaClass>;

export class Project {
  /** The files that are the student's own work. */
  readonly files: SurveyedFile[];
  /** Those that have been parsed so far. */
  readonly opened = new Map<SurveyedFile, Classes>();
  /** The course's or the instructor's classes. */
  readonly providedClasses: Classes = new Map();
  readonly #engineClasses: Classes = new Map();
  /** The files that declare each top-level class. */
  readonly #declaring = new Map<string, SurveyedFile[]>();

  constructor(all: readonly SurveyedFile[], readonly provided: Provided, readonly problems: Problems) {
    const providedNames = provided.files.flatMap(({ classes }) => classes.map(({ name }) => name));
    const isCopy = ({ parents }: SurveyedFile): boolean =>
      parents.size > 0 && [...parents.keys()].every((name) => providedNames.includes(name));
    this.files = all.filter((file) => !isCopy(file) && !this.#isDraft(file, all));
    for (const file of this.files) {
      for (const name of file.parents.keys()) this.#declaring.set(name, [...this.#declaring.get(name) ?? [], file]);
    }
    if (this.#declaring.size > LIMITS.classes) {
      fail(startOf(this.files[0]), `there are ${this.#declaring.size} classes; the limit is ${LIMITS.classes}`);
    }
    if (provided.course) takeOverCopies(provided.files[0], provided.course, { all, own: this.files }, problems);
    for (const file of provided.files) this.#declareProvided(file);
  }

  /** The names of the student's top-level classes that extend one of these, directly or not. */
  heirsOf(roots: readonly string[]): string[] {
    const isHeir = (start: string): boolean => {
      const seen = new Set<string>();
      let name = start;
      while (this.#isOwn(name) && !seen.has(name)) {
        seen.add(name);
        name = this.#declaring.get(name)![0].parents.get(name) ?? "";
      }
      return !this.#isOwn(name) && roots.includes(name);
    };
    return [...this.#declaring.keys()].filter((name) => this.#isOwn(name) && isHeir(name));
  }

  /** One of the student's top-level classes; undefined, with an error noted, if its file has a fault. */
  ownClass(name: string): JavaClass | undefined {
    const files = this.#declaring.get(name)!;
    const at = startOf(files[0]);
    return this.problems.attempt(at, () => this.#classIn(files, name, at));
  }

  declares(name: string): boolean {
    return this.providedClasses.has(name) || this.#declaring.has(name);
  }

  /** Parses a file, and returns its top-level classes. */
  open(file: SurveyedFile): Classes {
    if (this.opened.has(file)) return this.opened.get(file)!;
    const parsed = parse(file.name, file.text);
    const classes: Classes = new Map();
    const scope = this.#scopeOf(parsed, (name, at) => classes.get(name) ?? this.#findForStudent(name, at, parsed));
    for (const declaration of parsed.classes) {
      const { name, at } = declaration;
      if (classes.has(name)) fail(at, `${name} is already declared in this file`);
      const javaName = parsed.package ? `${parsed.package}.${name}` : name;
      if (!this.providedClasses.has(name)) classes.set(name, declareClass(declaration, scope, "top", javaName));
    }
    this.opened.set(file, classes);
    return classes;
  }

  #isOwn(name: string): boolean {
    return this.#declaring.has(name) && !this.providedClasses.has(name);
  }

  #isDraft(file: SurveyedFile, all: readonly SurveyedFile[]): boolean {
    const successor = findSuccessor(file, all);
    if (successor && successor.text !== file.text) {
      this.problems.warn(startOf(file), `this file is passed over, as ${successor.name} has the same class`);
    }
    return !!successor;
  }

  #scopeOf(file: JavaFile, findClass: Surroundings["findClass"]): Scope {
    const classNames = (): string[] => [
      ...this.providedClasses.keys(),
      ...this.#declaring.keys(),
      ...this.provided.showsEngine ? this.provided.engine.keys() : [],
      ...libraryNames(),
    ];
    return new Scope({ file, findClass, classNames });
  }

  /** What a student has added to a copy of such a file still finds the student's classes. */
  #declareProvided(file: JavaFile): void {
    const scope = this.#scopeOf(file, (name, at) => {
      const isTheirs = this.provided.course && at.file;
      return (isTheirs ? undefined : this.#findForProvided(name)) ?? this.#findForStudent(name, at, file);
    });
    for (const declaration of file.classes) {
      const declared = declareClass(declaration, scope, "top", declaration.name);
      this.providedClasses.set(declaration.name, declared);
      for (const [other, name] of this.provided.course?.spellings ?? []) {
        if (declared.classes.has(name)) declared.classes.set(other, declared.classes.get(name)!);
      }
    }
  }

  #findForProvided(written: string): JavaClass | undefined {
    return this.providedClasses.get(written) ?? this.#engineClass(written) ?? findInLibrary(written);
  }

  #engineClass(name: string): JavaClass | undefined {
    const declaration = this.provided.engine.get(name);
    if (declaration && !this.#engineClasses.has(name)) {
      const scope = this.#scopeOf(engineFile(), (other) => this.#engineClass(other) ?? findInLibrary(other));
      this.#engineClasses.set(name, declareClass(declaration, scope, "top", `engine.${name}`));
    }
    return this.#engineClasses.get(name);
  }

  /** A class is found in any of the student's packages, but first in those where Java looks. */
  #findForStudent(written: string, at: Place, file: JavaFile): JavaClass | undefined {
    const name = written.slice(written.lastIndexOf(".") + 1);
    const fullName = name === written ? file.imports.find((each) => each.name.endsWith(`.${name}`))?.name : written;
    if (fullName && /^javax?\./.test(fullName)) return findInLibrary(fullName);
    if (this.providedClasses.has(name)) return this.providedClasses.get(name);

    const importsAllOf = (from: string): boolean => file.imports.some((each) => each.name === `${from}.*`);
    const library = libraryName(name);
    const home = library?.slice(0, -name.length - 1);
    const isImported = !!home && (home === "java.lang" || importsAllOf(home));
    const declaring = this.#declaring.get(name) ?? [];
    const candidates = [
      declaring.filter((each) => `${each.package}.${name}` === (fullName ?? `${file.package}.${name}`)),
      declaring.filter((each) => importsAllOf(each.package)),
      isImported && !fullName ? [] : declaring,
    ].find(({ length }) => length);
    if (candidates) return this.#classIn(candidates, name, at);
    if (name !== written) return undefined;
    if (!library) return this.provided.showsEngine ? this.#engineClass(name) : undefined;
    if (!isImported) {
      this.problems.warn(
        startOf({ name: at.file }),
        `Java itself needs this line at the top of the file: import ${library};`,
      );
    }
    return libraryClass(name);
  }

  #classIn([first, ...copies]: SurveyedFile[], name: string, at: Place): JavaClass | undefined {
    const rival = copies.find(({ text }) => text !== first.text);
    if (rival) fail(at, `${name} is declared in both ${first.name} and ${rival.name}; keep one of them`);
    return this.open(first).get(name);
  }
}

/** By its simple name, or with its package. */
function findInLibrary(written: string): JavaClass | undefined {
  const name = written.slice(written.lastIndexOf(".") + 1);
  const fullName = libraryName(name);
  return fullName && (written === name || written === fullName) ? libraryClass(name) : undefined;
}
