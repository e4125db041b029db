// What a name in an expression stands for.
import { fail, type Place, refuse, suggest } from "../errors.ts";
import { fieldNames, fieldOf, memberClasses, methodsOf } from "../model/inheritance.ts";
import type { Field, JavaClass, Local, Method, Type } from "../model/model.ts";
import { findType, importedFrom, refuseIfLeftOut } from "../model/names.ts";
import { article, bindingsIn, classOf, isArray, show, substitute } from "../model/types.ts";
import type { Expression } from "../syntax/tree.ts";
import { constantValue } from "./constants.ts";
import { type Context, translate } from "./context.ts";
import { enclosingObject } from "./instances.ts";
import { afterInitializing, constantOf } from "./statics.ts";
import type { Value } from "./value.ts";

/** A local, a field with what stands before its dot, or an array's length. */
export type Named = { local: Local } | { field: Field; object?: Value } | { lengthOf: Value };

/** What stands before a dot: an object and its type, or a class alone. */
export interface Receiver {
  object?: Value;
  type: Type;
}

export function translateVariable(expression: Expression<"name" | "field">, context: Context): Value {
  return valueOf(resolveVariable(expression, context), context);
}

export function valueOf(named: Named, context: Context): Value {
  if ("lengthOf" in named) return { type: "int", js: `${named.lengthOf.js}.length` };
  if ("field" in named) return valueOfField(named.field, named.object, context);
  const { type, js, constant } = named.local;
  return constant === undefined ? { type, js } : constantValue(type, constant);
}

function valueOfField(field: Field, object: Value | undefined, context: Context): Value {
  const { owner, type, js } = field;
  const constant = constantOf(field, context);
  if (constant !== undefined && (!object || object.js === "this")) return constantValue(type, constant);
  if (field.declaration.modifiers.has("loaded")) return { type, js: `$java.${field.name}` };
  if (field.isStatic) return { type, js: afterEvaluating(object, afterInitializing(owner, js, context)) };
  return { type: substitute(type, bindingsIn(object!.type, owner)), js: `${object!.js}.${js}` };
}

/** A static member may be reached through an object, which is then evaluated for nothing. */
export function afterEvaluating(object: Value | undefined, js: string): string {
  return object && object.js !== "this" ? `(${object.js}, ${js})` : js;
}

export function resolveVariable(expression: Expression<"name" | "field">, context: Context): Named {
  const { name, at } = expression;
  if (expression.kind === "name") return findName(expression, context) ?? failOnName(name, at, context);
  const { object, type } = resolveReceiver(expression.target, context);
  if (object && isArray(type) && name === "length") return { lengthOf: object };
  const owner = classOf(type);
  const field = (owner && fieldOf(owner, name, true)) ?? failOnField(type, name, at);
  checkAccess(field, at, context);
  if (!object && !field.isStatic) fail(at, `${name} is not static, so it needs ${article(type)} before the dot`);
  return { field, object };
}

export function resolveReceiver(target: Expression, context: Context): Receiver {
  const named = classNamed(target, context);
  if (named) return { type: named.raw };
  const object = target.kind === "super" ? translateSuper(target, context) : translate(target, context);
  return { object, type: object.type };
}

/** The class that the expression names, unless it is a variable. */
export function classNamed(expression: Expression, context: Context): JavaClass | undefined {
  const path: string[] = [];
  let first = expression;
  while (first.kind === "field") {
    path.unshift(first.name);
    first = first.target;
  }
  if (first.kind !== "name" || findName(first, context)) return undefined;
  const name = [first.name, ...path].join(".");
  const found = findType(name, first.at, context.scope);
  if (!found && /^javax?\.([a-z]+\.)+[A-Z]\w*$/.test(name)) refuseIfLeftOut(name, first.at, context.scope);
  return found && classOf(found);
}

export function translateThis({ qualifier, at }: Expression<"this" | "super">, context: Context): Value {
  const owner = qualifier ? classNamed(qualifier, context) : context.scope.owner;
  return enclosingObject((each) => each === owner, "this", at, context);
}

function translateSuper({ qualifier, at }: Expression<"super">, context: Context): Value {
  const { supertypes } = context.scope.owner;
  const { js } = translateThis({ kind: "this", at }, context);
  const named = qualifier && classNamed(qualifier, context);
  const type = named ? supertypes.find((each) => each.class === named) : supertypes[0];
  return { type: type ?? refuse(at, "this form of super"), js };
}

export function isAccessible({ isPrivate, owner }: Field | Method, { scope }: Context): boolean {
  return !isPrivate || owner.top === scope.owner.top;
}

export function checkAccess(member: Field | Method, at: Place, context: Context): void {
  if (isAccessible(member, context)) return;
  fail(at, `${member.name === "new" ? "this constructor" : member.name} is private to ${member.owner.name}`);
}

function findName(expression: Expression<"name">, context: Context): Named | undefined {
  const { name, at } = expression;
  for (const { locals, body } of context.scope.chain) {
    const local = locals.get(name);
    if (local) {
      expression.variable = local.declaration;
      return { local };
    }
    const field = body && fieldOf(body, name);
    if (!field) continue;
    return field.isStatic ? { field } : { field, object: enclosingObject((each) => each === body, name, at, context) };
  }
  const imported = importedFrom(name, at, context.scope).map((owner) => fieldOf(owner, name));
  const field = imported.find((each) => each?.isStatic);
  return field && { field };
}

function failOnField(type: Type, name: string, at: Place): never {
  const owner = classOf(type);
  if (owner && methodsOf(owner, name).length) fail(at, `${name} is a method; call it as ${name}()`);
  const hint = suggest(name, owner ? fieldNames(owner) : []);
  // The library has all of `Color`'s constants, but not all of other classes' fields.
  if (owner?.isLibrary && !hint && owner.name !== "Color") refuse(at, `${owner.name}.${name}`);
  fail(at, `${show(type)} has no ${owner?.isEnum ? "constant" : "field"} ${name}${hint}`);
}

function failOnName(name: string, at: Place, context: Context): never {
  const { scope } = context;
  const hidden = fieldOf(scope.owner, name, true);
  if (hidden && !hidden.owner.isProvided) checkAccess(hidden, at, context);
  refuseIfLeftOut(name, at, scope);
  if (findType(name, at, scope)) fail(at, `${name} is a class, but a value is needed here`);
  if (methodsOf(scope.owner, name).length) fail(at, `${name} is a method; call it as ${name}()`);

  const classes = memberClasses(scope.owner);
  const family = classes.find((each) => each.isEnum && each.fields.has(name));
  if (family) fail(at, `${name} is not declared; did you mean ${family.name}.${name}?`);
  const variables = scope.chain.flatMap(({ locals, body }) => body ? fieldNames(body) : [...locals.keys()]);
  const known = [...variables, ...classes.map((each) => each.name), ...scope.surroundings.classNames()];
  fail(at, `${name} is not declared${suggest(name, known)}`);
}
