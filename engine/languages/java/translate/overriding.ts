import { fail, suggest } from "../errors.ts";
import { allMethodsOf, declaredMethods, implementationOf, methodsOf } from "../model/inheritance.ts";
import type { JavaClass, Method } from "../model/model.ts";
import { bindingsOf, isReference, isSubtype, sameTypes, show, substitute } from "../model/types.ts";
import type { Compilation } from "./compilation.ts";
import { isCalledByEngine } from "./hooks.ts";

/** Checks a method against the others of its class, and against those that it overrides or seems meant to. */
export function checkOverriding(method: Method, compilation: Compilation): void {
  const { owner, name, declaration: { at, annotations } } = method;
  const namesakes = methodsOf(owner, name);
  const twin = namesakes.find((each) => each.method.owner === owner && sameTypes(each.parameters, method.parameters));
  if (twin && twin.method !== method) fail(at, `${method} is already declared in ${owner.name}`);
  if (method.isConstructor) return;

  const overridden = namesakes.find((each) => each.method === method)?.overridden ?? [];
  for (const other of overridden) checkMatch(method, other);
  if (overridden.length || owner.declaration.form === "record") return;
  if (annotations.has("Override")) fail(at, `${method} is marked @Override, but overrides nothing${hintFor(method)}`);
  const missed = findMissedHook(method);
  if (missed) compilation.problems.warn(at, `the world never calls ${method}; did you mean ${missed}?`);
}

function checkMatch(method: Method, other: Method): void {
  const { owner, declaration: { at, modifiers } } = method;
  const theirs = other.declaration.modifiers;
  const where = `${other} in ${other.owner.name}`;
  if (theirs.has("final")) fail(at, `${where} is final, so it cannot be overridden`);
  if (other.isStatic !== method.isStatic) {
    fail(at, `${method} must ${other.isStatic ? "" : "not "}be static, like ${where}`);
  }
  const returns = substitute(other.returns, bindingsOf(owner.ancestors.get(other.owner)!));
  const returnFits = isReference(returns) ? isSubtype(method.returns, returns) : method.returns === returns;
  if (!returnFits) fail(at, `${method} must return ${show(returns)}, like ${where}`);
  const mustBePublic = (theirs.has("public") || other.owner.isInterface) && !owner.isInterface;
  if (method.isPrivate || (mustBePublic && !modifiers.has("public"))) {
    fail(at, `${method} must be public, like ${where}`);
  }
}

/** Java accepts a method whose capitals or parameters differ from a hook's, but the world would never call it. */
function findMissedHook({ owner, name }: Method): Method | undefined {
  return inheritedMethods(owner).find((other) =>
    isCalledByEngine(other) && other.name.toLowerCase() === name.toLowerCase() &&
    implementationOf(other, owner) === other
  );
}

function inheritedMethods(owner: JavaClass): Method[] {
  return declaredMethods(owner).filter((method) => method.owner !== owner);
}

function hintFor({ owner, name }: Method): string {
  const inherited = inheritedMethods(owner);
  const namesake = inherited.find((other) => other.name === name);
  return namesake ? `; did you mean ${namesake}?` : suggest(name, inherited.map((other) => other.name));
}

/** Checks that a class that can have objects has a body for every method. */
export function checkComplete(owner: JavaClass): void {
  if (owner.isAbstract || owner.isEnum) return;
  // Each copy of a course has its own choice of `CritterInfo`'s methods.
  const isExcused = (method: Method): boolean => method.isNative && method.owner.isInterface;
  const missing = allMethodsOf(owner).find(({ method }) => method.isAbstract && !isExcused(method))?.method;
  if (!missing) return;
  const near = owner.methods.find((method) =>
    method !== missing && (method.name === missing.name || suggest(missing.name, [method.name]))
  );
  const wanted = `${owner.name || "this class"} needs a method ${show(missing.returns)} ${missing}`;
  fail((near ?? owner).declaration.at, near ? `${wanted}, not ${near}` : wanted);
}

/** The methods that JavaScript's inheritance would not give a class: interfaces' defaults, and second names. */
export function forwarders(owner: JavaClass, compilation: Compilation, isForLambdas = false): string[] {
  const hasInterfaces = owner.supertypes.length > 1;
  if (!isForLambdas && !hasInterfaces) return [];
  return allMethodsOf(owner).flatMap(({ method, overridden }) => {
    const { key } = method;
    if (method.isStatic || method.isNative) return [];
    const otherKeys = new Set(overridden.map((other) => other.key).filter((other) => other !== key));
    const code = [...otherKeys].map((other) => `\n${other}(...args) { return this.${key}(...args); }`);
    const isBorrowed = method.owner.isInterface && !method.isAbstract && (method.owner !== owner || isForLambdas);
    if (!isBorrowed) return code;
    return [
      ...code,
      `\n${key}(...args) { return ${compilation.use(method.owner)}.prototype.${key}.apply(this, args); }`,
    ];
  });
}
