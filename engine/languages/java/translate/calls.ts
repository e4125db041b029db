import { fail, type Place, refuse, suggest } from "../errors.ts";
import { libraryClass } from "../library/mod.ts";
import type { JavaClass } from "../model/classes.ts";
import { fieldOf, type Method, methodNames, methodsOf } from "../model/members.ts";
import { importedFrom, resolveType } from "../model/names.ts";
import {
  bindingsOf,
  classOf,
  type ClassType,
  classTypeOf,
  isArray,
  isString,
  show,
  substitute,
  type Type,
  viewAs,
} from "../model/types.ts";
import type { Expression } from "../syntax/tree.ts";
import type { Context, Value } from "./context.ts";
import { article } from "./conversions.ts";
import { engineCall } from "./engine.ts";
import { instanceOf } from "./instances.ts";
import { type Candidate, type Invocation, invoke } from "./overloads.ts";
import { after, checkAccess, resolveTarget } from "./variables.ts";

export function translateCall(call: Expression<"call">, context: Context, target?: Type): Value {
  const { name, at } = call, written = call.target && resolveTarget(call.target, context);
  let object = written?.object;
  if (object && isArray(object.type) && name === "clone") {
    return { type: object.type, js: `$.cloneArray(${object.js})` };
  }
  const type = written ? receiverType(written.type, name, at) : findOwner(name, at, context).type;
  const candidates = candidatesOf(type, name);
  if (!candidates.length) failOnMethod(type.class, name, at, context, true);
  const typeArgs = call.typeArgs?.map((arg) => resolveType(arg, context.scope));
  const invocation = invoke(
    typeArgs ? candidates.map((each) => given(each, typeArgs)) : candidates,
    call.args,
    at,
    context,
    target,
  );
  const { method, args } = invocation;
  if (method.owner.isLibrary && /^(currentTimeMillis|nanoTime)$/.test(name)) {
    context.unit.report(
      "warning",
      `${name}() is no real clock here: it follows the world's seed, so that runs repeat`,
      at,
    );
  }
  if (method.isStatic) return { type: invocation.type, js: after(object, staticCall(method, args, context)) };
  if (written && !object) fail(at, `${method} is not static, so it needs ${article(type)} before the dot`);
  object ??= instanceOf((each) => each === type.class, `${method}`, at, context);
  const js = call.target?.kind === "super"
    ? superCall(call.target, type, invocation)
    : instanceCall(object, invocation);
  return { type: invocation.type, js };
}

/** The methods or, for `new`, the constructors of a type, with its type arguments filled in. */
export function candidatesOf(type: ClassType, name: string): Candidate[] {
  return methodsOf(type.class, name).map(({ method }) => {
    const bindings = bindingsOf(viewAs(type, method.owner)!);
    return {
      method,
      parameters: method.parameters.map((parameter) => substitute(parameter, bindings)),
      returns: substitute(method.returns, bindings),
      variables: method.typeParameters,
    };
  });
}

export function staticCall(method: Method, args: string[], { unit }: Context): string {
  const stores = /^java\.(lang\.System\.arraycopy|util\.Arrays\.fill)$/.test(`${method.owner.javaName}.${method.name}`);
  if (stores) args = [...args, unit.ancestry()];
  return `${unit.use(method.owner)}.${method.key}(${withLoad(method, args).join(", ")})`;
}

function withLoad({ declaration }: Method, args: string[]): string[] {
  return declaration.modifiers.has("loaded") ? ["$java", ...args] : args;
}

function instanceCall(object: Value, { method, args }: Invocation): string {
  const isPlain = isArray(object.type) || classOf(object.type)!.declaration.modifiers.has("plain");
  if (method.key === "getClass") return `$.Object.getClass(${object.js})`;
  if (method.owner.declaration.modifiers.has("engine")) return engineCall(object.js, method, args);
  if (!isPlain) return `${object.js}.${method.key}(${withLoad(method, args).join(", ")})`;
  // JavaScript would take null for the text "null".
  const checked = args.map((js, index) =>
    isString(method.parameters[index]) || classOf(method.parameters[index])?.name === "CharSequence" ? nonNull(js) : js
  );
  return `${method.owner.js}.${method.key}(${[nonNull(object.js), ...checked].join(", ")})`;
}

export function nonNull(js: string): string {
  return js[0] === '"' && js.at(-1) === '"' ? js : `$.nonNull(${js})`;
}

function superCall({ qualifier, at }: Expression<"super">, type: ClassType, { method, args }: Invocation): string {
  if (method.isAbstract) fail(at, `${method} is abstract in ${method.owner.name}, so super cannot call it`);
  if (method.key === "getClass") return "$.Object.getClass(this)";
  if (qualifier) return `${type.class.js}.prototype.${method.key}.call(${["this", ...args].join(", ")})`;
  return `super.${method.key}(${withLoad(method, args).join(", ")})`;
}

/** The candidate with the type arguments that the call spells out. */
function given(candidate: Candidate, typeArgs: Type[]): Candidate {
  if (candidate.variables.length !== typeArgs.length) return candidate;
  const bindings = new Map(candidate.variables.map((variable, index) => [variable, typeArgs[index]]));
  const parameters = candidate.parameters.map((parameter) => substitute(parameter, bindings));
  return { ...candidate, parameters, returns: substitute(candidate.returns, bindings), variables: [] };
}

function receiverType(type: Type, name: string, at: Place): ClassType {
  if (!isArray(type)) {
    return classTypeOf(type) ?? fail(at, `${article(type)} has no methods, so .${name}() cannot follow it`);
  }
  if (name === "length" || name === "size") fail(at, `the size of ${show(type)} is .length, without ( )`);
  return libraryClass("Object").raw;
}

/** The innermost class with a method of this name, or else the one from which it is imported. */
function findOwner(name: string, at: Place, context: Context): JavaClass {
  const { scope } = context, has = (owner?: JavaClass): boolean => !!owner && methodsOf(owner, name).length > 0;
  return scope.chain.map(({ body }) => body).find(has) ?? importedFrom(name, at, scope).find(has) ??
    failOnMethod(scope.owner, name, at, context, false);
}

function failOnMethod(owner: JavaClass, name: string, at: Place, context: Context, hasDot: boolean): never {
  if (owner.javaName === "java.lang.Class") refuse(at, `reflection (${name})`);
  const hidden = [...owner.ancestors.keys()].flatMap(({ methods }) => methods).find((each) => each.name === name);
  if (hidden) checkAccess(hidden, at, context);
  if (fieldOf(owner, name)) fail(at, `${name} is a field, so it takes no ( )`);
  const hint = suggest(name, methodNames(owner));
  if (owner.isLibrary) fail(at, `${owner.name}.${name}() does not exist, or is not supported${hint}`);
  fail(at, `${hasDot ? `${owner.name} has` : "there is"} no method ${name}()${hint}`);
}
