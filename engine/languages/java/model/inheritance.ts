// The members that a class has, its own and inherited.
import type { Field, JavaClass, Method, Type } from "./model.ts";
import { bindingsOf, sameTypes, substitute } from "./types.ts";

/** A method as a class has it, with the type arguments that the class gives to the method's owner. */
export interface Inherited {
  method: Method;
  parameters: Type[];
  overridden: Method[];
}

const known = new WeakMap<JavaClass, Map<string, Inherited[]>>();

/** A class's methods of this name, without those that are overridden. */
export function methodsOf(owner: JavaClass, name: string): Inherited[] {
  if (!known.has(owner)) known.set(owner, new Map());
  const byName = known.get(owner)!;
  if (!byName.has(name)) byName.set(name, inherit(owner, name));
  return byName.get(name)!;
}

function inherit(owner: JavaClass, name: string): Inherited[] {
  const found: Inherited[] = [];
  for (const [ancestor, view] of owner.ancestors) {
    for (const method of ancestor.methods) {
      if (method.name !== name || (ancestor !== owner && !isInheritable(method))) continue;
      const parameters = method.parameters.map((type) => substitute(type, bindingsOf(view)));
      const nearer = found.find((each) =>
        each.method.owner !== ancestor &&
        (sameTypes(each.parameters, parameters) || sameTypes(each.method.parameters, method.parameters))
      );
      if (nearer) addOverridden(nearer, method);
      else found.push({ method, parameters, overridden: [] });
    }
  }
  return found;
}

function isInheritable({ isPrivate, isConstructor, isStatic, owner }: Method): boolean {
  return !isPrivate && !isConstructor && !(isStatic && owner.isInterface);
}

/** An interface may be met before one that extends it, whose method then wins. */
function addOverridden(nearer: Inherited, method: Method): void {
  const { owner } = nearer.method;
  const isMoreSpecific = owner.isInterface && method.owner.ancestors.has(owner);
  nearer.overridden.push(isMoreSpecific ? nearer.method : method);
  if (isMoreSpecific) nearer.method = method;
}

/** What a class has in place of an ancestor's method: that, or what overrides it. */
export function implementationOf(declared: Method, owner: JavaClass): Method | undefined {
  const candidates = methodsOf(owner, declared.name);
  return candidates.find(({ method, overridden }) => method === declared || overridden.includes(declared))?.method;
}

/** All that a class and its ancestors declare, the nearest first, without the constructors. */
export function declaredMethods(owner: JavaClass): Method[] {
  return [...owner.ancestors.keys()].flatMap(({ methods }) => methods).filter(({ isConstructor }) => !isConstructor);
}

export function methodNames(owner: JavaClass): string[] {
  return [...new Set(declaredMethods(owner).map(({ name }) => name))];
}

/** All the methods that a class has. */
export function allMethodsOf(owner: JavaClass): Inherited[] {
  return methodNames(owner).flatMap((name) => methodsOf(owner, name));
}

/** A class's field of this name. A supertype's private field counts only if `evenPrivate`. */
export function fieldOf(owner: JavaClass, name: string, evenPrivate = false): Field | undefined {
  for (const ancestor of owner.ancestors.keys()) {
    const field = ancestor.fields.get(name);
    if (field) return !field.isPrivate || ancestor === owner || evenPrivate ? field : undefined;
  }
}

export function fieldNames(owner: JavaClass): string[] {
  return [...owner.ancestors.keys()].flatMap(({ fields }) => [...fields.keys()]).filter((name) => fieldOf(owner, name));
}

export function memberClass(owner: JavaClass, name: string): JavaClass | undefined {
  for (const { classes } of owner.ancestors.keys()) {
    if (classes.has(name)) return classes.get(name);
  }
}

export function memberClasses(owner: JavaClass): JavaClass[] {
  return [...owner.ancestors.keys()].flatMap(({ classes }) => [...classes.values()]);
}
