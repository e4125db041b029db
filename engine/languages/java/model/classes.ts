import { fail, refuse } from "../errors.ts";
import { implicitMethods } from "../syntax/implicit.ts";
import type { ClassDeclaration, Member, TypeName } from "../syntax/tree.ts";
import { DeclaredField, DeclaredMethod } from "./members.ts";
import {
  type ClassType,
  type Field,
  type JavaClass,
  type Method,
  type Nesting,
  Scope,
  type TypeVariable,
} from "./model.ts";
import { declareTypeParameters, langType, resolveType } from "./names.ts";
import { bindingsOf, isReference, show, substitute } from "./types.ts";

/** `basis` is what an anonymous class extends or implements. */
export function declareClass(
  declaration: ClassDeclaration,
  around: Scope,
  nesting: Nesting,
  javaName: string,
  basis?: ClassType,
): JavaClass {
  return new DeclaredClass(declaration, around, nesting, javaName, basis);
}

class DeclaredClass implements JavaClass {
  readonly name: string;
  readonly outer: JavaClass | undefined;
  readonly isInner: boolean;
  readonly scope: Scope;
  readonly typeParameters: TypeVariable[];
  readonly raw: ClassType = { kind: "class", class: this, args: [] };
  readonly type: ClassType;
  readonly fields = new Map<string, Field>();
  readonly methods: Method[] = [];
  readonly classes = new Map<string, JavaClass>();
  /** The scope of its first line, which has its type parameters but not its members. */
  readonly #heading: Scope;
  readonly #basis: ClassType | undefined;
  #supertypes: ClassType[] | undefined;
  #ancestors: Map<JavaClass, ClassType> | undefined;
  #resolving: "supertypes" | "ancestors" | undefined;

  constructor(
    readonly declaration: ClassDeclaration,
    around: Scope,
    readonly nesting: Nesting,
    readonly javaName: string,
    basis?: ClassType,
  ) {
    const { name, form, modifiers, members } = declaration;
    this.name = name;
    this.#basis = basis;
    this.outer = nesting === "member" || nesting === "local" ? around.owner : undefined;
    const isStatic = form !== "class" || modifiers.has("static") || (nesting === "member" && this.outer!.isInterface);
    this.isInner = !!this.outer && !isStatic;
    this.#heading = around.nest(!this.isInner);
    this.typeParameters = declareTypeParameters(declaration.typeParameters, this.#heading);
    this.type = { ...this.raw, args: this.typeParameters };
    this.scope = new Scope(around.surroundings, this.#heading, this);
    for (const member of members) this.#add(member);
    if (!this.isLibrary) implicitMethods(declaration).forEach((member) => this.#add(member));
  }

  get js(): string {
    if (this.isLibrary) return `$.${this.name}`;
    if (this.isEngine) return this.declaration.annotations.get("Engine") || this.name;
    return `$$${this.javaName.replaceAll(".", "$")}`;
  }

  get isLibrary(): boolean {
    return this.nesting === "library";
  }

  get isEngine(): boolean {
    return this.declaration.annotations.has("Engine");
  }

  get isProvided(): boolean {
    return this.declaration.marks.has("provided");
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

  get isFinal(): boolean {
    return this.declaration.modifiers.has("final");
  }

  get isInline(): boolean {
    return this.nesting === "local" && this.isInner;
  }

  get top(): JavaClass {
    return this.outer?.top ?? this;
  }

  /** Looking up what it extends may look among its own members, which must then inherit none. */
  get supertypes(): ClassType[] {
    if (this.#resolving === "supertypes") return [];
    this.#supertypes ??= this.#whileResolving("supertypes", () => this.#findSupertypes());
    return this.#supertypes;
  }

  get superclass(): JavaClass | undefined {
    return this.supertypes[0]?.class;
  }

  get ancestors(): Map<JavaClass, ClassType> {
    if (this.#ancestors) return this.#ancestors;
    if (this.#resolving === "ancestors") fail(this.declaration.at, `${this.name} cannot extend itself`);
    if (this.#resolving === "supertypes") return new Map([[this, this.type]]);
    const { supertypes } = this;
    this.#ancestors = this.#whileResolving("ancestors", () => this.#findAncestors(supertypes));
    return this.#ancestors;
  }

  #add(member: Member): void {
    const { kind, name, at } = member;
    const isTaken = (kind === "field" && this.fields.has(name)) || (kind === "class" && this.classes.has(name));
    if (isTaken) fail(at, `${name} is already declared in ${this.name}`);
    if (kind === "method") this.methods.push(new DeclaredMethod(member, this));
    if (kind === "field") this.fields.set(name, new DeclaredField(member, this));
    if (kind === "class") {
      this.classes.set(name, declareClass(member, this.scope, "member", `${this.javaName}$${name}`));
    }
  }

  #whileResolving<Result>(what: "supertypes" | "ancestors", work: () => Result): Result {
    this.#resolving = what;
    try {
      return work();
    } finally {
      this.#resolving = undefined;
    }
  }

  #findAncestors(supertypes: ClassType[]): Map<JavaClass, ClassType> {
    const ancestors = new Map<JavaClass, ClassType>([[this, this.type]]);
    for (const supertype of supertypes) {
      for (const [ancestor, view] of supertype.class.ancestors) {
        if (!ancestors.has(ancestor)) ancestors.set(ancestor, substitute(view, bindingsOf(supertype)) as ClassType);
      }
    }
    return ancestors;
  }

  #findSupertypes(): ClassType[] {
    const object = langType("Object", this.scope);
    const basis = this.#basis;
    if (this === object.class) return [];
    if (basis) return basis.class.isInterface ? [object, basis] : [this.#checkOpen(basis)];
    const superclass = this.#findSuperclass() ?? object;
    return [superclass, ...this.declaration.interfaces.map((name) => this.#resolveSupertype(name, true))];
  }

  #findSuperclass(): ClassType | undefined {
    const { form, superclass } = this.declaration;
    if (form === "enum") return { ...langType("Enum", this.scope), args: [this.type] };
    if (form === "record") return langType("Record", this.scope);
    return superclass && this.#resolveSupertype(superclass, false);
  }

  #resolveSupertype(written: TypeName, wantsInterface: boolean): ClassType {
    const { at, name } = written;
    const type = resolveType(written, this.#heading);
    if (!isReference(type) || type.kind !== "class") fail(at, `${show(type)} is not a class`);
    const { isInterface, isFinal, isEnum, declaration } = type.class;
    if (isInterface !== wantsInterface) {
      fail(at, `${name} is ${wantsInterface ? "a class; use extends" : "an interface; use implements"}`);
    }
    if (isFinal || isEnum || declaration.form === "record") fail(at, `${name} cannot be extended`);
    return this.#checkOpen(type);
  }

  #checkOpen(type: ClassType): ClassType {
    const { isLibrary, name, declaration } = type.class;
    const isClosed = isLibrary && !declaration.modifiers.has("open");
    if (isClosed && !this.isLibrary) refuse(this.declaration.at, `extending or implementing ${name}`);
    return type;
  }
}
