import { fail, type Place, refuse, suggest } from "../errors.ts";
import { libraryType } from "../library/mod.ts";
import { declaredMethods, fieldOf, methodNames, methodsOf } from "../model/inheritance.ts";
import type { ClassType, JavaClass, Method, Type } from "../model/model.ts";
import { importedFrom, resolveType } from "../model/names.ts";
import { article, classOf, classTypeOf, isArray, isObject, show, substitute } from "../model/types.ts";
import type { Expression } from "../syntax/tree.ts";
import { nativeCall } from "./boundary.ts";
import type { Context } from "./context.ts";
import { nonNull } from "./conversions.ts";
import { enclosingObject } from "./instances.ts";
import { type Candidate, candidatesOf, type Invocation, invoke } from "./overloads.ts";
import type { Value } from "./value.ts";
import { afterEvaluating, checkAccess, resolveReceiver } from "./variables.ts";

const CLOCKS = ["System.currentTimeMillis", "System.nanoTime"];
/** They store in an array, and so must know which classes fit in it. */
const STORERS = ["System.arraycopy", "Arrays.fill"];
const SEEDERS = ["Random.new", "Random.setSeed"];
const TEXTS = ["java.lang.String", "java.lang.CharSequence"];

export function translateCall(call: Expression<"call">, context: Context, target?: Type): Value {
  const { name, at } = call;
  const receiver = call.target && resolveReceiver(call.target, context);
  if (receiver?.object && isArray(receiver.type) && name === "clone") {
    return { type: receiver.type, js: `$.cloneArray(${receiver.object.js})` };
  }
  const owner = receiver ? typeWithMethods(receiver.type, name, at) : findOwner(name, at, context).type;
  const invocation = invoke(candidatesFor(call, owner, context), call, context, target);
  const { method, args, type } = invocation;
  if (isOneOf(CLOCKS, method)) {
    context.compilation.problems.warn(
      at,
      `${name}() is no real clock here: it follows the world's seed, so that runs repeat`,
    );
  }
  if (method.isStatic) return { type, js: afterEvaluating(receiver?.object, staticCall(method, args, context)) };
  if (receiver && !receiver.object) fail(at, `${method} is not static, so it needs ${article(owner)} before the dot`);
  if (call.target?.kind === "super") return { type, js: superCall(call.target, owner, invocation, context) };
  const object = receiver?.object ?? enclosingObject((each) => each === owner.class, `${method}`, at, context);
  return { type, js: instanceCall(object, invocation, context) };
}

export function staticCall(method: Method, args: string[], { compilation }: Pick<Context, "compilation">): string {
  if (method.isNative) return nativeCall(method, method.owner.js, args, compilation);
  const all = isOneOf(STORERS, method) ? [...args, compilation.ancestry()] : args;
  return `${compilation.use(method.owner)}.${method.key}(${argumentList(method, all)})`;
}

function instanceCall(object: Value, { method, args }: Invocation, { compilation }: Context): string {
  if (method.isNative) return nativeCall(method, object.js, args, compilation);
  if (!isCalledAsFunction(method, object.type)) return `${object.js}.${method.key}(${argumentList(method, args)})`;
  // JavaScript would take null for the text "null".
  const checked = args.map((js, index) =>
    TEXTS.includes(classOf(method.parameters[index])?.javaName!) ? nonNull(js) : js
  );
  return `${method.owner.js}.${method.key}(${[nonNull(object.js), ...checked].join(", ")})`;
}

/** JavaScript's own values and the engine's objects lack Java's methods, so the runtime has those as functions. */
function isCalledAsFunction({ key, owner }: Method, receiver: Type): boolean {
  if (isArray(receiver) || key === "getClass") return true;
  const { isEngine, declaration } = classOf(receiver)!;
  return declaration.modifiers.has("plain") || (isEngine && isObject(owner.raw));
}

function superCall(written: Expression<"super">, type: ClassType, invocation: Invocation, context: Context): string {
  const { method, args } = invocation;
  if (method.isAbstract) fail(written.at, `${method} is abstract in ${method.owner.name}, so super cannot call it`);
  if (method.isNative) {
    const canBeOverridden = !method.declaration.modifiers.has("final");
    return nativeCall(method, canBeOverridden ? "super" : "this", args, context.compilation);
  }
  if (method.key === "getClass") return "$.Object.getClass(this)";
  if (written.qualifier) return `${type.class.js}.prototype.${method.key}.call(${["this", ...args].join(", ")})`;
  return `super.${method.key}(${argumentList(method, args)})`;
}

/** A `loaded` method gets the load first. A seed that is spelt out gets a chance that never sets it aside. */
function argumentList(method: Method, args: string[]): string {
  if (!method.declaration.modifiers.has("loaded")) return args.join(", ");
  const isFixedSeed = isOneOf(SEEDERS, method) && /^\(?-?\d+n\)?$/.test(args[0]);
  return [isFixedSeed ? "$java.forSpeltSeeds" : "$java", ...args].join(", ");
}

function isOneOf(libraryMethods: string[], { owner, name }: Method): boolean {
  return owner.isLibrary && libraryMethods.includes(`${owner.name}.${name}`);
}

function candidatesFor({ name, at, typeArgs }: Expression<"call">, owner: ClassType, context: Context): Candidate[] {
  const candidates = candidatesOf(owner, name);
  if (!candidates.length) failOnMethod(owner.class, name, at, context, `${owner.class.name} has`);
  const spelledOut = typeArgs?.map((arg) => resolveType(arg, context.scope));
  return spelledOut ? candidates.map((candidate) => withTypeArguments(candidate, spelledOut)) : candidates;
}

function withTypeArguments(candidate: Candidate, typeArgs: Type[]): Candidate {
  if (candidate.variables.length !== typeArgs.length) return candidate;
  const bindings = new Map(candidate.variables.map((variable, index) => [variable, typeArgs[index]]));
  const parameters = candidate.parameters.map((parameter) => substitute(parameter, bindings));
  return { ...candidate, parameters, returns: substitute(candidate.returns, bindings), variables: [] };
}

function typeWithMethods(type: Type, name: string, at: Place): ClassType {
  if (!isArray(type)) {
    return classTypeOf(type) ?? fail(at, `${article(type)} has no methods, so .${name}() cannot follow it`);
  }
  if (name === "length" || name === "size") fail(at, `the size of ${show(type)} is .length, without ( )`);
  return libraryType("Object");
}

/** The innermost class with a method of this name, or else the one from which it is imported. */
function findOwner(name: string, at: Place, context: Context): JavaClass {
  const { scope } = context;
  const hasIt = (owner?: JavaClass): boolean => !!owner && methodsOf(owner, name).length > 0;
  return scope.chain.map(({ body }) => body).find(hasIt) ?? importedFrom(name, at, scope).find(hasIt) ??
    failOnMethod(scope.owner, name, at, context, "there is");
}

function failOnMethod(owner: JavaClass, name: string, at: Place, context: Context, opening: string): never {
  if (owner.javaName === "java.lang.Class") refuse(at, `reflection (${name})`);
  const hidden = declaredMethods(owner).find((each) => each.name === name);
  if (hidden) checkAccess(hidden, at, context);
  if (fieldOf(owner, name)) fail(at, `${name} is a field, so it takes no ( )`);
  const hint = suggest(name, methodNames(owner));
  if (owner.isLibrary) fail(at, `${owner.name}.${name}() does not exist, or is not supported${hint}`);
  fail(at, `${opening} no method ${name}()${hint}`);
}
