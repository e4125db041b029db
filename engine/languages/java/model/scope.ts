import type { Constant, JavaFile, Variable } from "../syntax/tree.ts";
import type { JavaClass } from "./classes.ts";
import type { Place } from "../errors.ts";
import type { Reference, Type } from "./types.ts";

export interface Local {
  declaration: Variable;
  type: Type;
  js: string;
  constant?: Constant;
}

/** Where a file's code finds the classes that it does not declare itself. */
export interface Surroundings {
  file: JavaFile;
  /** A top-level class, by its simple name or with its package. */
  findClass(name: string, at: Place): JavaClass | undefined;
  /** The names that `findClass` knows, for hints. */
  classNames(): string[];
}

/** The names that one class body, method or block declares. */
export class Scope {
  readonly locals = new Map<string, Local>();
  /** Type parameters and local classes. */
  readonly types = new Map<string, Reference>();

  constructor(
    readonly surroundings: Surroundings,
    readonly parent?: Scope,
    /** The class whose body this is, if it is one. */
    readonly body?: JavaClass,
    /** Whether the code in it has no `this` of the class around it. */
    readonly isStatic = false,
  ) {}

  /** The innermost class around this scope. */
  get owner(): JavaClass {
    return this.body ?? this.parent!.owner;
  }

  nest(isStatic = false): Scope {
    return new Scope(this.surroundings, this, undefined, isStatic);
  }

  /** This scope and those around it, from the inside out. */
  get chain(): Scope[] {
    const scopes: Scope[] = [this];
    for (let { parent } = this as Scope; parent; { parent } = parent) scopes.push(parent);
    return scopes;
  }
}
