import type { FieldDeclaration, MethodDeclaration } from "../syntax/tree.ts";
import { methodsOf } from "./inheritance.ts";
import type { Field, JavaClass, Method, Scope, Type, TypeVariable } from "./model.ts";
import { declareTypeParameters, resolveType } from "./names.ts";
import { runtimeName, show } from "./types.ts";

export class DeclaredField implements Field {
  readonly name: string;
  readonly isStatic: boolean;
  readonly isFinal: boolean;
  readonly isPrivate: boolean;
  #type: Type | undefined;

  constructor(readonly declaration: FieldDeclaration, readonly owner: JavaClass) {
    const { name, modifiers } = declaration;
    this.name = name;
    this.isStatic = modifiers.has("static") || owner.isInterface;
    this.isFinal = modifiers.has("final") || owner.isInterface;
    this.isPrivate = modifiers.has("private");
  }

  get type(): Type {
    this.#type ??= resolveType(this.declaration.type, this.owner.scope);
    return this.#type;
  }

  /**
   * A property ends in its class's depth, which keeps it apart from a field that it hides. The runtime's `fieldsOf`
   * reads the rest for the inspector: a `c` marks a `char`, and a `$` what a course keeps to itself.
   */
  get js(): string {
    const { owner, name } = this;
    if (owner.isLibrary) return this.isStatic ? `${owner.js}.${name}` : name;
    if (this.isStatic) return `${owner.js}$${name}_`;
    const isCourses = this.isPrivate && this.declaration.marks.has("provided");
    return `${isCourses ? "$" : ""}${name}_${owner.ancestors.size}${this.type === "char" ? "c" : ""}`;
  }
}

export class DeclaredMethod implements Method {
  readonly name: string;
  readonly isConstructor: boolean;
  readonly isStatic: boolean;
  readonly isPrivate: boolean;
  readonly isAbstract: boolean;
  readonly isNative: boolean;
  readonly scope: Scope;
  readonly typeParameters: TypeVariable[];
  #parameters: Type[] | undefined;
  #returns: Type | undefined;
  #key: string | undefined;

  constructor(readonly declaration: MethodDeclaration, readonly owner: JavaClass) {
    const { name, modifiers, marks, body } = declaration;
    this.name = name;
    this.isConstructor = name === "new";
    this.isStatic = modifiers.has("static");
    this.isPrivate = modifiers.has("private");
    this.isAbstract = modifiers.has("abstract") || (owner.isInterface && !owner.isLibrary && !body);
    this.isNative = marks.has("provided") && !body && (modifiers.has("native") || owner.isEngine);
    this.scope = owner.scope.nest(this.isStatic);
    this.typeParameters = declareTypeParameters(declaration.typeParameters, this.scope);
  }

  get parameters(): Type[] {
    this.#parameters ??= this.declaration.parameters.map(({ type }) => resolveType(type!, this.scope));
    return this.#parameters;
  }

  get returns(): Type {
    this.#returns ??= resolveType(this.declaration.returns, this.scope, true);
    return this.#returns;
  }

  get key(): string {
    this.#key ??= this.#chooseKey();
    return this.#key;
  }

  get overridden(): Method[] {
    if (this.isPrivate || this.isConstructor) return [];
    return methodsOf(this.owner, this.name).find(({ method }) => method === this)?.overridden ?? [];
  }

  toString(): string {
    return `${this.isConstructor ? this.owner.name : this.name}(${this.parameters.map(show).join(", ")})`;
  }

  #chooseKey(): string {
    const { name, owner } = this;
    // A critter's `toString` belongs to the engine.
    if (owner.isLibrary) return this.declaration.alias ?? (name === "toString" ? "toText" : name);
    const [overridden] = this.overridden;
    if (overridden) return overridden.key;
    const types = this.parameters.map((type) => runtimeName(type).replaceAll("[]", "_").replaceAll(".", "$"));
    const isVirtual = !this.isPrivate && !this.isConstructor;
    return `${name}$${types.join("$")}${isVirtual ? "" : owner.js}`;
  }
}
