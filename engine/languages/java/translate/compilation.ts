import type { Field, JavaClass, Method } from "../model/model.ts";
import type { Problems } from "../problems.ts";
import type { Constant } from "../syntax/tree.ts";
import { Origins } from "./origins.ts";

/** What the translation must know of the world, and of the project as a whole. */
export interface Circumstances {
  /** The engine's classes that a species may extend. No others are in scope. */
  bases: readonly string[];
  /** The names in each of the engine's families of constants. */
  families: Readonly<Record<string, readonly string[]>>;
  /** What the world may call on a species whose base class nobody has described. */
  hooks: readonly string[];
  /** Whether the student's own code holds something, outside its comments and texts. */
  mentions(pattern: RegExp): boolean;
}

/** What one compilation has found so far. The sets grow while they are being worked through. */
export class Compilation {
  readonly origins = new Origins();
  /** The classes that the code needs. */
  readonly classes = new Set<JavaClass>();
  readonly called = new Set<Method>();
  /** The interfaces that lambdas implement, each with its one abstract method. */
  readonly functions = new Map<JavaClass, Method>();
  /** The types that `instanceof` or a cast must recognise by name. */
  readonly tested = new Set<JavaClass>();
  /** The classes that the code names as `Rabbit.class`. */
  readonly literals = new Set<JavaClass>();
  /** The constants that hold the methods which hooks call, each with its code. */
  readonly hookTargets = new Map<string, string>();
  readonly constants = new Map<Field, Constant | undefined>();
  needsAncestry = false;
  #lastNumber = 0;

  constructor(readonly problems: Problems, readonly circumstances: Circumstances) {}

  /** Notes that the class is needed, and returns its name in the code. */
  use(used: JavaClass): string {
    if (!used.isLibrary && !used.isEngine) this.classes.add(used);
    return used.js;
  }

  /** Whether the emitted code can name the class. Some of the engine's are only described. */
  canName({ isEngine, name }: JavaClass): boolean {
    return !isEngine || this.circumstances.bases.includes(name);
  }

  /** Names the table of each class's supertypes, by which a store in an array is checked. */
  ancestry(): string {
    this.needsAncestry = true;
    return "$ancestry";
  }

  freshName(start = "$"): string {
    this.#lastNumber++;
    return start + this.#lastNumber;
  }
}
