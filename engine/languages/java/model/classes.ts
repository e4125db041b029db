import { fail, refuse } from "../errors.ts";
import { libraryClass } from "../library/mod.ts";
import { implicitMethods } from "../syntax/implicit.ts";
import type { ClassDeclaration, TypeName } from "../syntax/tree.ts";
import { Field, Method } from "./members.ts";
import { declareTypeParameters, resolveType } from "./names.ts";
import { Scope } from "./scope.ts";
import { bindingsOf, type ClassType, isReference, show, substitute, type TypeVariable } from "./types.ts";

/** How a class stands to the code around it. A local class may be anonymous. */
export type Nesting = "library" | "top" | "member" | "local";

/** A class, interface, enum or record. The names in it are resolved when they are first needed, in any order. */
export class JavaClass {
  readonly name: string;
  /** Its name in the emitted code. */
  readonly js: string;
  readonly outer: JavaClass | undefined;
  /** Whether its objects belong to an object of `outer`, or to a call of one of its methods. */
  readonly isInner: boolean;
  readonly scope: Scope;
  readonly typeParameters: TypeVariable[];
  readonly raw: ClassType = { kind: "class", class: this, args: [] };
  /** The type of `this`. */
  readonly type: ClassType;
  readonly fields = new Map<string, Field>();
  /** Its own methods and constructors. */
  readonly methods: Method[] = [];
  readonly classes = new Map<string, JavaClass>();
  #heading: Scope;
  #supertypes: ClassType[] | "resolving" | undefined;
  #ancestors: Map<JavaClass, ClassType> | "resolving" | undefined;

  constructor(
    readonly declaration: ClassDeclaration,
    around: Scope,
    readonly nesting: Nesting,
    /** Its name at run time, such as `java.util.List` or `Outer$Inner`. */
    readonly javaName: string,
    /** What an anonymous class extends or implements. */
    readonly basis?: ClassType,
  ) {
    const { name, form, modifiers, members } = declaration;
    this.name = name;
    this.js = nesting === "library" ? `$.${name}` : `$$${javaName.replaceAll(".", "$")}`;
    this.outer = nesting === "member" || nesting === "local" ? around.owner : undefined;
    this.isInner = !!this.outer && form === "class" && !modifiers.has("static") &&
      (nesting === "local" || !this.outer.isInterface);
    this.#heading = around.nest(!this.isInner);
    this.typeParameters = declareTypeParameters(declaration.typeParameters, this.#heading);
    this.type = { ...this.raw, args: this.typeParameters };
    this.scope = new Scope(around.surroundings, this.#heading, this);
    for (const member of nesting === "library" ? members : [...members, ...implicitMethods(declaration)]) {
      if (member.kind === "method") this.methods.push(new Method(member, this));
      if (member.kind !== "field" && member.kind !== "class") continue;
      if ((member.kind === "field" ? this.fields : this.classes).has(member.name)) {
        fail(member.at, `${member.name} is already declared in ${name}`);
      }
      if (member.kind === "field") this.fields.set(member.name, new Field(member, this));
      else this.classes.set(member.name, new JavaClass(member, this.scope, "member", `${javaName}$${member.name}`));
    }
  }

  get isLibrary(): boolean {
    return this.nesting === "library";
  }

  get isInterface(): boolean {
    return this.declaration.form === "interface";
  }

  get isEnum(): boolean {
    return this.declaration.form === "enum";
  }

  get isAbstract(): boolean {
    return this.isInterface || this.declaration.modifiers.has("abstract");
  }

  /** Whether its code is emitted where it is declared, so that it sees the local variables there. */
  get isInline(): boolean {
    return this.nesting === "local" && this.isInner;
  }

  get top(): JavaClass {
    return this.outer?.top ?? this;
  }

  /** Its superclass, unless it is `Object`, and then its interfaces. */
  get supertypes(): ClassType[] {
    if (this.#supertypes === "resolving") return [];
    if (this.#supertypes) return this.#supertypes;
    this.#supertypes = "resolving";
    try {
      return this.#supertypes = this.#resolveSupertypes();
    } catch (error) {
      this.#supertypes = undefined;
      throw error;
    }
  }

  get superclass(): JavaClass | undefined {
    return this.supertypes[0]?.class;
  }

  /** Itself, its superclasses in order, and then its interfaces, each with the type arguments that it gives them. */
  get ancestors(): Map<JavaClass, ClassType> {
    if (this.#ancestors === "resolving") fail(this.declaration.at, `${this.name} cannot extend itself`);
    if (this.#ancestors) return this.#ancestors;
    if (this.#supertypes === "resolving") return new Map([[this, this.type]]);
    const { supertypes } = this, ancestors = new Map<JavaClass, ClassType>([[this, this.type]]);
    this.#ancestors = "resolving";
    try {
      for (const supertype of supertypes) {
        for (const [ancestor, view] of supertype.class.ancestors) {
          if (!ancestors.has(ancestor)) ancestors.set(ancestor, substitute(view, bindingsOf(supertype)) as ClassType);
        }
      }
    } finally {
      this.#ancestors = undefined;
    }
    return this.#ancestors = ancestors;
  }

  #resolveSupertypes(): ClassType[] {
    const { form, superclass, interfaces } = this.declaration, { basis } = this, object = libraryClass("Object").raw;
    if (this === object.class) return [];
    if (basis) return basis.class.isInterface ? [object, basis] : [this.#extensible(basis)];
    let first = superclass ? this.#resolveSupertype(superclass, false) : object;
    if (form === "enum") first = { ...libraryClass("Enum").raw, args: [this.type] };
    if (form === "record") first = libraryClass("Record").raw;
    return [first, ...interfaces.map((name) => this.#resolveSupertype(name, true))];
  }

  #resolveSupertype(name: TypeName, wantsInterface: boolean): ClassType {
    const type = resolveType(name, this.#heading);
    if (!isReference(type) || type.kind !== "class") fail(name.at, `${show(type)} is not a class`);
    if (type.class.isInterface !== wantsInterface) {
      fail(name.at, `${name.name} is ${wantsInterface ? "a class; use extends" : "an interface; use implements"}`);
    }
    const { form, modifiers } = type.class.declaration;
    if (modifiers.has("final") || form === "enum" || form === "record") {
      fail(name.at, `${name.name} cannot be extended`);
    }
    return this.#extensible(type);
  }

  #extensible(type: ClassType): ClassType {
    const { isLibrary, name, declaration } = type.class;
    if (this.isLibrary || !isLibrary || declaration.modifiers.has("open")) {
      return type;
    }
    refuse(this.declaration.at, `extending or implementing ${name}`);
  }
}
