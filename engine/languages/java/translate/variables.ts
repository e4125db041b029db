// What a name in an expression stands for.
import { fail, type Place, refuse, suggest } from "../errors.ts";
import type { JavaClass } from "../model/classes.ts";
import { type Field, fieldNames, fieldOf, methodsOf } from "../model/members.ts";
import { findType, importedFrom, refuseIfLeftOut } from "../model/names.ts";
import type { Local } from "../model/scope.ts";
import { bindingsOf, classOf, isArray, show, substitute, viewAs } from "../model/types.ts";
import type { Expression } from "../syntax/tree.ts";
import { constantValue } from "./constants.ts";
import type { Context, Value } from "./context.ts";
import { article } from "./conversions.ts";
import { translate } from "./expressions.ts";
import { instanceOf } from "./instances.ts";
import { afterInitializing, constantOf } from "./statics.ts";

/** A local, or a field with what stands before its dot. */
export type Named = { local: Local } | { field: Field; object?: Value } | { lengthOf: Value };

export function translateVariable(expression: Expression<"name" | "field">, context: Context): Value {
  return valueOf(resolveVariable(expression, context), context);
}

export function valueOf(named: Named, context: Context): Value {
  if ("lengthOf" in named) return { type: "int", js: `${named.lengthOf.js}.length` };
  if ("local" in named) {
    const { type, js, constant } = named.local;
    return constant === undefined ? { type, js } : constantValue(type, constant);
  }
  const { field, object } = named, { owner, type, js } = field, constant = constantOf(field, context.unit);
  if (constant !== undefined && (!object || object.js === "this")) return constantValue(type, constant);
  if (owner !== context.scope.owner) context.unit.read.add(field);
  if (field.declaration.modifiers.has("loaded")) return { type, js: `$java.${field.name}` };
  if (field.isStatic) return { type, js: after(object, afterInitializing(owner, js, context)) };
  return { type: substitute(type, bindingsOf(viewAs(object!.type, owner)!)), js: `${object!.js}.${js}` };
}

/** A static member may be reached through an object, which is then evaluated for nothing. */
export function after(object: Value | undefined, js: string): string {
  return object && object.js !== "this" ? `(${object.js}, ${js})` : js;
}

export function resolveVariable(expression: Expression<"name" | "field">, context: Context): Named {
  const { name, at } = expression;
  if (expression.kind === "name") return findName(expression, context) ?? failOnName(name, at, context);
  const { object, type } = resolveTarget(expression.target, context), owner = classOf(type);
  if (object && isArray(type) && name === "length") return { lengthOf: object };
  const field = owner && fieldOf(owner, name, true);
  if (!field) {
    if (owner && methodsOf(owner, name).length) fail(at, `${name} is a method; call it as ${name}()`);
    const hint = suggest(name, owner ? fieldNames(owner) : []);
    if (owner?.isLibrary && !hint && owner.name !== "Color") refuse(at, `${owner.name}.${name}`);
    fail(at, `${show(type)} has no ${owner?.isEnum ? "constant" : "field"} ${name}${hint}`);
  }
  checkAccess(field, at, context);
  if (!object && !field.isStatic) fail(at, `${name} is not static, so it needs ${article(type)} before the dot`);
  return { field, object };
}

/** What stands before a dot: an object and its type, or a class alone. */
export function resolveTarget(target: Expression, context: Context): { object?: Value; type: Value["type"] } {
  const named = classNamed(target, context);
  if (named) return { type: named.raw };
  const object = target.kind === "super" ? translateSuper(target, context) : translate(target, context);
  return { object, type: object.type };
}

/** The class that the expression names, unless it is a variable. */
export function classNamed(expression: Expression, context: Context): JavaClass | undefined {
  const path: string[] = [];
  let first = expression;
  for (; first.kind === "field"; first = first.target) path.unshift(first.name);
  if (first.kind !== "name" || findName(first, context)) return undefined;
  const name = [first.name, ...path].join("."), found = findType(name, first.at, context.scope);
  if (!found && /^javax?\.([a-z]+\.)+[A-Z]\w*$/.test(name)) refuseIfLeftOut(name, first.at, context.scope);
  return found && classOf(found);
}

export function translateThis({ qualifier, at }: Expression<"this" | "super">, context: Context): Value {
  const owner = qualifier ? classNamed(qualifier, context) : context.scope.owner;
  return instanceOf((each) => each === owner, "this", at, context);
}

function translateSuper({ qualifier, at }: Expression<"super">, context: Context): Value {
  const { owner } = context.scope, { js } = translateThis({ kind: "this", at }, context);
  const named = qualifier && classNamed(qualifier, context);
  const type = named ? owner.supertypes.find((each) => each.class === named) : owner.supertypes[0];
  return { type: type ?? refuse(at, "this form of super"), js };
}

export function checkAccess(
  member: { isPrivate: boolean; owner: JavaClass; name: string },
  at: Place,
  { scope }: Context,
): void {
  if (!member.isPrivate || member.owner.top === scope.owner.top) return;
  fail(at, `${member.name === "new" ? "this constructor" : member.name} is private to ${member.owner.name}`);
}

function findName(expression: Expression<"name">, context: Context): Named | undefined {
  const { name, at } = expression;
  for (const { locals, body } of context.scope.chain) {
    const local = locals.get(name), field = body && fieldOf(body, name);
    if (local) {
      expression.variable = local.declaration;
      return { local };
    }
    if (field) {
      return {
        field,
        object: field.isStatic ? undefined : instanceOf((each) => each === body, name, at, context),
      };
    }
  }
  const field = importedFrom(name, at, context.scope).map((owner) => fieldOf(owner, name)).find((each) =>
    each?.isStatic
  );
  return field && { field };
}

function failOnName(name: string, at: Place, context: Context): never {
  const { scope } = context, { owner } = scope, hidden = fieldOf(owner, name, true);
  if (hidden && hidden.owner.declaration.at.file) checkAccess(hidden, at, context);
  refuseIfLeftOut(name, at, scope);
  if (findType(name, at, scope)) fail(at, `${name} is a class, but a value is needed here`);
  if (methodsOf(owner, name).length) fail(at, `${name} is a method; call it as ${name}()`);
  const classes = [...owner.ancestors.keys()].flatMap((each) => [...each.classes.values()]);
  const family = classes.find((each) => each.isEnum && each.fields.has(name));
  const known = scope.chain.flatMap(({ locals, body }) => body ? fieldNames(body) : [...locals.keys()]);
  known.push(...classes.map((each) => each.name), ...scope.surroundings.classNames());
  fail(at, `${name} is not declared${family ? `; did you mean ${family.name}.${name}?` : suggest(name, known)}`);
}
