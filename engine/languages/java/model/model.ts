// What a program is made of. These refer to each other, so they are declared together; the files beside this one work
// them out. Names are resolved when they are first needed, in any order.
import type { Place } from "../errors.ts";
import type {
  ClassDeclaration,
  Constant,
  FieldDeclaration,
  JavaFile,
  MethodDeclaration,
  Variable,
} from "../syntax/tree.ts";

export type Primitive = "boolean" | "byte" | "short" | "char" | "int" | "long" | "float" | "double";

export interface ClassType {
  kind: "class";
  class: JavaClass;
  /** Empty if the class has no type parameters, or they are not known. */
  args: Type[];
}

export interface ArrayType {
  kind: "array";
  element: Type;
}

export interface TypeVariable {
  kind: "variable";
  name: string;
  readonly bound: Type;
}

export type Reference = ClassType | ArrayType | TypeVariable;
export type Type = Primitive | "void" | "null" | Reference;

/** What type variables stand for. */
export type Bindings = Map<TypeVariable, Type>;

/** How a class stands to the code around it. A local class may be anonymous. */
export type Nesting = "library" | "top" | "member" | "local";

/** A class, interface, enum or record. */
export interface JavaClass {
  readonly declaration: ClassDeclaration;
  readonly name: string;
  /** Its name at run time, such as `java.util.List` or `Outer$Inner`. */
  readonly javaName: string;
  /** Its name in the emitted code. */
  readonly js: string;
  readonly nesting: Nesting;
  readonly outer: JavaClass | undefined;
  /** The top-level class that it is, or lies in. */
  readonly top: JavaClass;
  readonly scope: Scope;

  readonly isLibrary: boolean;
  /** Whether it only describes one of the engine's classes or objects, and so has no code. */
  readonly isEngine: boolean;
  /** Whether it comes with the world. */
  readonly isProvided: boolean;
  readonly isInterface: boolean;
  readonly isEnum: boolean;
  readonly isAbstract: boolean;
  readonly isFinal: boolean;
  /** Whether its objects belong to an object of `outer`, or to a call of one of its methods. */
  readonly isInner: boolean;
  /** Whether its code is emitted where it is declared, so that it sees the local variables there. */
  readonly isInline: boolean;

  readonly typeParameters: TypeVariable[];
  /** Its type without arguments. */
  readonly raw: ClassType;
  /** The type of `this`. */
  readonly type: ClassType;
  /** Its superclass, and then its interfaces. */
  readonly supertypes: ClassType[];
  readonly superclass: JavaClass | undefined;
  /** Itself, its superclasses in order, and then its interfaces, each with the type arguments that it gives them. */
  readonly ancestors: Map<JavaClass, ClassType>;

  readonly fields: Map<string, Field>;
  /** Its own methods and constructors. */
  readonly methods: Method[];
  readonly classes: Map<string, JavaClass>;
}

export interface Field {
  readonly declaration: FieldDeclaration;
  readonly owner: JavaClass;
  readonly name: string;
  readonly type: Type;
  /** Its property or, if it is static, its variable. */
  readonly js: string;
  readonly isStatic: boolean;
  readonly isFinal: boolean;
  readonly isPrivate: boolean;
}

/** A method, or a constructor, whose name is `new`. */
export interface Method {
  readonly declaration: MethodDeclaration;
  readonly owner: JavaClass;
  readonly name: string;
  /** Its name in the emitted code. A user's has a `$`, unlike the engine's, and tells overloads apart. */
  readonly key: string;
  readonly scope: Scope;
  readonly typeParameters: TypeVariable[];
  readonly parameters: Type[];
  readonly returns: Type;
  /** The methods of supertypes that it overrides. */
  readonly overridden: Method[];
  readonly isConstructor: boolean;
  readonly isStatic: boolean;
  readonly isPrivate: boolean;
  readonly isAbstract: boolean;
  /** Whether calling it calls the engine. */
  readonly isNative: boolean;
  /** As in a message: `fight(String)`. */
  toString(): string;
}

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

  /** This scope and those around it, from the inside out. */
  get chain(): Scope[] {
    const scopes: Scope[] = [this];
    for (let around = this.parent; around; around = around.parent) scopes.push(around);
    return scopes;
  }

  nest(isStatic = false): Scope {
    return new Scope(this.surroundings, this, undefined, isStatic);
  }
}
