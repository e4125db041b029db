// What the name of a type stands for.
import { fail, type Place, refuse, suggest } from "../errors.ts";
import { isLeftOut, libraryClass, nestedLibraryClass } from "../library/mod.ts";
import type { TypeName, TypeParameter } from "../syntax/tree.ts";
import type { JavaClass } from "./classes.ts";
import type { Scope } from "./scope.ts";
import { arrayOf, BOXES, isPrimitive, type Reference, type Type, type TypeVariable } from "./types.ts";

export function declareTypeParameters(parameters: TypeParameter[], scope: Scope): TypeVariable[] {
  return parameters.map(({ name, bound }) => {
    let resolved: Type | undefined;
    const variable: TypeVariable = {
      kind: "variable",
      name,
      get bound(): Type {
        return resolved ??= bound ? resolveType(bound, scope) : libraryClass("Object").raw;
      },
    };
    scope.types.set(name, variable);
    return variable;
  });
}

export function resolveType({ at, name, args, dimensions }: TypeName, scope: Scope, mayBeVoid = false): Type {
  if (name === "void") return mayBeVoid && !dimensions ? name : fail(at, "only a method can be void");
  if (isPrimitive(name)) return arrayOf(name, dimensions);
  const type = findType(name, at, scope) ?? failOnType(name, at, scope);
  if (!args?.length || type.kind !== "class") return arrayOf(type, dimensions);
  const { length } = type.class.typeParameters;
  if (args.length !== length) fail(at, `${name} takes ${length || "no"} type${length === 1 ? "" : "s"} in < >`);
  const resolved = args.map((arg) => {
    const type = resolveType(arg, scope);
    return isPrimitive(type) ? fail(arg.at, `${type} cannot go in < >; use ${BOXES[type]}`) : type;
  });
  return arrayOf({ ...type, args: resolved }, dimensions);
}

/** The class or type variable of this name, which may have dots. */
export function findType(name: string, at: Place, scope: Scope): Reference | undefined {
  const dot = name.lastIndexOf(".");
  if (dot >= 0) {
    const outer = findType(name.slice(0, dot), at, scope);
    if (outer?.kind === "class") return memberClass(outer.class, name.slice(dot + 1))?.raw;
    return scope.surroundings.findClass(name, at)?.raw;
  }
  for (const { types, body } of scope.chain) {
    const found = types.get(name) ?? (body && memberClass(body, name)?.raw);
    if (found) return found;
  }
  const own = scope.surroundings.findClass(name, at);
  return (own ?? importedFrom(name, at, scope).map((owner) => memberClass(owner, name)).find(Boolean))?.raw;
}

export function memberClass(owner: JavaClass, name: string): JavaClass | undefined {
  for (const ancestor of owner.ancestors.keys()) {
    const found = ancestor.isLibrary ? nestedLibraryClass(ancestor, name) : ancestor.classes.get(name);
    if (found) return found;
  }
}

/** The classes from which the file imports a member of this name, or all members. */
export function importedFrom(member: string, at: Place, { surroundings }: Scope): JavaClass[] {
  const find = (name: string): JavaClass | undefined => {
    const dot = name.lastIndexOf("."), found = surroundings.findClass(name, at);
    const outer = found || dot < 0 ? undefined : find(name.slice(0, dot));
    return outer ? memberClass(outer, name.slice(dot + 1)) : found;
  };
  return [`.${member}`, ".*"].flatMap((ending) =>
    surroundings.file.imports.filter(({ name }) => name.endsWith(ending))
      .flatMap(({ name }) => find(name.slice(0, -ending.length)) ?? [])
  );
}

/** Refuses the name if it is that of a class of Java's that the library leaves out. */
export function refuseIfLeftOut(name: string, at: Place, { surroundings }: Scope): void {
  const imported = surroundings.file.imports.find((each) => each.name.endsWith(`.${name}`))?.name ?? name;
  if (imported.startsWith("java.lang.reflect") || /^(Field|Method|Constructor)$/.test(name)) {
    refuse(at, `reflection (${name})`);
  }
  if (/^javax?\./.test(imported) || isLeftOut(name)) refuse(at, imported);
}

export function failOnType(name: string, at: Place, scope: Scope): never {
  refuseIfLeftOut(name, at, scope);
  const members = scope.chain.flatMap(({ body }) => [...body?.ancestors.keys() ?? []])
    .flatMap(({ classes }) => [...classes.keys()]);
  const hint = suggest(name, [...Object.keys(BOXES), ...members, ...scope.surroundings.classNames()]);
  fail(at, `there is no class ${name} in your files or in the supported library${hint}`);
}
