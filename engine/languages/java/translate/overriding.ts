import { fail, suggest } from "../errors.ts";
import type { JavaClass } from "../model/classes.ts";
import { type Method, methodNames, methodsOf, sameTypes } from "../model/members.ts";
import { bindingsOf, isReference, isSubtype, show, substitute } from "../model/types.ts";
import { engineAdapter } from "./engine.ts";
import type { Unit } from "./unit.ts";

/** Checks a method against the others of its class, and against those that it overrides or seems meant to. */
export function checkOverriding(method: Method, unit: Unit): void {
  const { owner, name, declaration: { at, modifiers } } = method;
  const twin = methodsOf(owner, name).find((each) =>
    each.method.owner === owner && sameTypes(each.parameters, method.parameters)
  );
  if (twin && twin.method !== method) fail(at, `${method} is already declared in ${owner.name}`);
  if (name === "new") return;
  const overridden = methodsOf(owner, name).find((each) => each.method === method)?.overridden ?? [];
  for (const other of overridden) {
    const theirs = other.declaration.modifiers, where = `${other} in ${other.owner.name}`;
    const returns = substitute(other.returns, bindingsOf(owner.ancestors.get(other.owner)!));
    if (theirs.has("final")) fail(at, `${where} is final, so it cannot be overridden`);
    if (other.isStatic !== method.isStatic) {
      fail(at, `${method} must ${other.isStatic ? "" : "not "}be static, like ${where}`);
    }
    if (isReference(returns) ? !isSubtype(method.returns, returns) : method.returns !== returns) {
      fail(at, `${method} must return ${show(returns)}, like ${where}`);
    }
    const mustBePublic = (theirs.has("public") || other.owner.isInterface) && !owner.isInterface;
    if (mustBePublic && !modifiers.has("public") || method.isPrivate) {
      fail(at, `${method} must be public, like ${where}`);
    }
  }
  if (overridden.length || owner.declaration.form === "record") return;
  if (modifiers.has("@Override")) fail(at, `${method} is marked @Override, but overrides nothing${hint(method)}`);
  // Java accepts this, but the simulator would never call the method.
  const missed = inheritedMethods(owner).find((other) =>
    other.declaration.modifiers.has("hook") && other.name.toLowerCase() === name.toLowerCase() &&
    methodsOf(owner, other.name).some((each) => each.method === other)
  );
  if (missed) unit.report("warning", `the world never calls ${method}; did you mean ${missed}?`, at);
}

function inheritedMethods(owner: JavaClass): Method[] {
  return [...owner.ancestors.keys()].slice(1).flatMap(({ methods }) => methods).filter((each) => each.name !== "new");
}

function hint({ owner, name }: Method): string {
  const inherited = inheritedMethods(owner), namesake = inherited.find((other) => other.name === name);
  return namesake ? `; did you mean ${namesake}?` : suggest(name, inherited.map((other) => other.name));
}

/** Checks that a class that can have objects has a body for every method. */
export function checkComplete(owner: JavaClass): void {
  if (owner.isAbstract || owner.isEnum) return;
  for (const name of methodNames(owner)) {
    const missing = methodsOf(owner, name).find(({ method }) => method.isAbstract)?.method;
    // Each course has its own choice of `CritterInfo`'s methods.
    if (!missing || isEngines(missing)) continue;
    const near = owner.methods.find((method) =>
      method !== missing && (method.name === name || suggest(name, [method.name]))
    );
    const { at } = (near ?? owner).declaration;
    fail(
      at,
      `${owner.name || "this class"} needs a method ${show(missing.returns)} ${missing}${near ? `, not ${near}` : ""}`,
    );
  }
}

function isEngines({ owner }: Method): boolean {
  return owner.declaration.modifiers.has("engine");
}

/** The engine's names for the methods by which a class implements `CritterInfo`. */
export function adapters(owner: JavaClass): string[] {
  return [...owner.ancestors.keys()].flatMap(({ methods }) => methods).filter(isEngines).flatMap((wanted) => {
    const own = methodsOf(owner, wanted.name).find(({ overridden }) => overridden.includes(wanted));
    return own ? engineAdapter(own.method) : [];
  });
}

/** The methods that JavaScript's inheritance would not give a class: interfaces' defaults, and second names. */
export function forwarders(owner: JavaClass, unit: Unit, isLambda = false): string[] {
  if (!isLambda && owner.supertypes.length < 2) return [];
  return [...methodNames(owner)].flatMap((name) => methodsOf(owner, name)).flatMap(({ method, overridden }) => {
    if (method.isStatic || method.isPrivate && method.owner !== owner) return [];
    const { key } = method, others = new Set(overridden.map((other) => other.key).filter((other) => other !== key));
    const code = [...others].map((other) => `\n${other}(...args) { return this.${key}(...args); }`);
    if (!method.owner.isInterface || method.isAbstract || method.owner === owner && !isLambda) return code;
    return [...code, `\n${key}(...args) { return ${unit.use(method.owner)}.prototype.${key}.apply(this, args); }`];
  });
}
