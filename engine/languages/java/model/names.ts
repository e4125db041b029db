// What the name of a type stands for.
import { fail, NOWHERE, type Place, refuse, suggest } from "../errors.ts";
import { isLeftOut } from "../library/left-out.ts";
import type { TypeName, TypeParameter } from "../syntax/tree.ts";
import { memberClass, memberClasses } from "./inheritance.ts";
import type { ClassType, JavaClass, Reference, Scope, Type, TypeVariable } from "./model.ts";
import { arrayOf, BOXES, isPrimitive } from "./types.ts";

/** A class of `java.lang`, whatever a user's class of that name may hide. */
export function langType(name: string, { surroundings }: Scope): ClassType {
  return surroundings.findClass(`java.lang.${name}`, NOWHERE)!.raw;
}

export function declareTypeParameters(parameters: TypeParameter[], scope: Scope): TypeVariable[] {
  return parameters.map(({ name, bound }) => {
    let resolved: Type | undefined;
    const variable: TypeVariable = {
      kind: "variable",
      name,
      get bound(): Type {
        resolved ??= bound ? resolveType(bound, scope) : langType("Object", scope);
        return resolved;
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
  return arrayOf({ ...type, args: args.map((arg) => resolveArgument(arg, scope)) }, dimensions);
}

function resolveArgument(written: TypeName, scope: Scope): Type {
  const type = resolveType(written, scope);
  return isPrimitive(type) ? fail(written.at, `${type} cannot go in < >; use ${BOXES[type]}`) : type;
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
  const found = scope.surroundings.findClass(name, at) ??
    importedFrom(name, at, scope).map((owner) => memberClass(owner, name)).find(Boolean);
  return found?.raw;
}

/** The classes from which the file imports a member of this name, or all members. */
export function importedFrom(member: string, at: Place, scope: Scope): JavaClass[] {
  return [`.${member}`, ".*"].flatMap((ending) =>
    scope.surroundings.file.imports
      .filter(({ name }) => name.endsWith(ending))
      .flatMap(({ name }) => findImported(name.slice(0, -ending.length), at, scope) ?? [])
  );
}

/** A top-level class, or one that lies in another. */
function findImported(name: string, at: Place, scope: Scope): JavaClass | undefined {
  const found = scope.surroundings.findClass(name, at);
  const dot = name.lastIndexOf(".");
  if (found || dot < 0) return found;
  const outer = findImported(name.slice(0, dot), at, scope);
  return outer && memberClass(outer, name.slice(dot + 1));
}

/** Refuses the name if it is that of a class of Java's that the library leaves out. */
export function refuseIfLeftOut(name: string, at: Place, { surroundings }: Scope): void {
  const imported = surroundings.file.imports.find((each) => each.name.endsWith(`.${name}`))?.name ?? name;
  if (imported.startsWith("java.lang.reflect") || /^(Field|Method|Constructor)$/.test(name)) {
    refuse(at, `reflection (${name})`);
  }
  if (/^javax?\./.test(imported) || isLeftOut(name)) refuse(at, imported);
}

function failOnType(name: string, at: Place, scope: Scope): never {
  refuseIfLeftOut(name, at, scope);
  const members = scope.chain.flatMap(({ body }) => body ? memberClasses(body) : []).map((member) => member.name);
  const hint = suggest(name, [...Object.keys(BOXES), ...members, ...scope.surroundings.classNames()]);
  fail(at, `there is no class ${name} in your files or in the supported library${hint}`);
}
