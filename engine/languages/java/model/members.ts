import type { FieldDeclaration, MethodDeclaration } from "../syntax/tree.ts";
import type { JavaClass } from "./classes.ts";
import { declareTypeParameters, resolveType } from "./names.ts";
import type { Scope } from "./scope.ts";
import { bindingsOf, runtimeName, sameErasure, show, substitute, type Type, type TypeVariable } from "./types.ts";

export class Field {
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
    return this.#type ??= resolveType(this.declaration.type, this.owner.scope);
  }

  /** Its property or, if it is static, its variable. The depth keeps it apart from a field that it hides. */
  get js(): string {
    const { owner, name } = this;
    if (owner.isLibrary) return this.isStatic ? `${owner.js}.${name}` : name;
    return this.isStatic ? `${owner.js}$${name}_` : `${name}_${owner.ancestors.size}`;
  }
}

export class Method {
  readonly name: string;
  readonly isStatic: boolean;
  readonly isPrivate: boolean;
  readonly isAbstract: boolean;
  readonly scope: Scope;
  readonly typeParameters: TypeVariable[];
  #parameters: Type[] | undefined;
  #returns: Type | undefined;
  #key: string | undefined;

  constructor(readonly declaration: MethodDeclaration, readonly owner: JavaClass) {
    const { name, modifiers, body } = declaration;
    this.name = name;
    this.isStatic = modifiers.has("static");
    this.isPrivate = modifiers.has("private");
    this.isAbstract = modifiers.has("abstract") || owner.isInterface && !owner.isLibrary && !body;
    this.scope = owner.scope.nest(this.isStatic);
    this.typeParameters = declareTypeParameters(declaration.typeParameters, this.scope);
  }

  get parameters(): Type[] {
    return this.#parameters ??= this.declaration.parameters.map(({ type }) => resolveType(type!, this.scope));
  }

  get returns(): Type {
    return this.#returns ??= resolveType(this.declaration.returns, this.scope, true);
  }

  /** Its name in the emitted code. A user's has a `$`, unlike the engine's, and tells overloads apart. */
  get key(): string {
    return this.#key ??= this.#chooseKey();
  }

  /** The methods of supertypes that it overrides. */
  get overridden(): Method[] {
    if (this.isPrivate || this.name === "new") return [];
    return methodsOf(this.owner, this.name).find(({ method }) => method === this)?.overridden ?? [];
  }

  /** As in a message: `fight(String)`. */
  toString(): string {
    return `${this.name === "new" ? this.owner.name : this.name}(${this.parameters.map(show).join(", ")})`;
  }

  #chooseKey(): string {
    const { name, owner } = this;
    // A critter's `toString` belongs to the engine.
    if (owner.isLibrary) return this.declaration.alias ?? (name === "toString" ? "toText" : name);
    const types = this.parameters.map((type) => runtimeName(type).replaceAll("[]", "_").replaceAll(".", "$"));
    const isVirtual = !this.isPrivate && name !== "new";
    return this.overridden[0]?.key ?? `${name}$${types.join("$")}${isVirtual ? "" : owner.js}`;
  }
}

/** A method as a class has it, with the type arguments that the class gives to the method's owner. */
export interface Inherited {
  method: Method;
  parameters: Type[];
  overridden: Method[];
}

const inherited = new WeakMap<JavaClass, Map<string, Inherited[]>>();

/** A class's methods of this name, its own and inherited, without those that are overridden. */
export function methodsOf(owner: JavaClass, name: string): Inherited[] {
  if (!inherited.has(owner)) inherited.set(owner, new Map());
  const known = inherited.get(owner)!;
  if (!known.has(name)) known.set(name, inherit(owner, name));
  return known.get(name)!;
}

function inherit(owner: JavaClass, name: string): Inherited[] {
  const found: Inherited[] = [];
  for (const [ancestor, view] of owner.ancestors) {
    for (const method of ancestor.methods) {
      if (method.name !== name) continue;
      const staysAtHome = method.isPrivate || name === "new" || method.isStatic && ancestor.isInterface;
      if (staysAtHome && ancestor !== owner) continue;
      const parameters = method.parameters.map((type) => substitute(type, bindingsOf(view)));
      const same = found.find((each) =>
        each.method.owner !== ancestor &&
        (sameTypes(each.parameters, parameters) || sameTypes(each.method.parameters, method.parameters))
      );
      if (!same) found.push({ method, parameters, overridden: [] });
      else if (same.method.owner.isInterface && ancestor.ancestors.has(same.method.owner)) {
        same.overridden.push(same.method);
        same.method = method;
      } else same.overridden.push(method);
    }
  }
  return found;
}

export function sameTypes(a: Type[], b: Type[]): boolean {
  return a.length === b.length && a.every((type, index) => sameErasure(type, b[index]));
}

/** The names of all the methods that a class has. */
export function methodNames(owner: JavaClass): Set<string> {
  const names = new Set([...owner.ancestors.keys()].flatMap(({ methods }) => methods.map(({ name }) => name)));
  names.delete("new");
  return names;
}

/** A class's field of this name. A supertype's private field counts only if `evenPrivate`. */
export function fieldOf(owner: JavaClass, name: string, evenPrivate = false): Field | undefined {
  for (const ancestor of owner.ancestors.keys()) {
    const field = ancestor.fields.get(name);
    if (field) return !field.isPrivate || ancestor === owner || evenPrivate ? field : undefined;
  }
}

/** The names of the fields that a class declares or inherits. */
export function fieldNames(owner: JavaClass): string[] {
  return [...owner.ancestors.keys()].flatMap(({ fields }) => [...fields.keys()]).filter((name) => fieldOf(owner, name));
}
