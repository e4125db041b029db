import { fail, refuse } from "../errors.ts";
import type { Field, JavaClass } from "../model/model.ts";
import { isObject } from "../model/types.ts";
import { either } from "../../program/words.ts";
import type { Compilation } from "./compilation.ts";
import { constantValue, quote } from "./constants.ts";
import { fieldsCall, fieldsMethod, translateInitializers } from "./constructors.ts";
import type { ProgramContext } from "./context.ts";
import { defaultValue } from "./conversions.ts";
import { hooksOf, translateHook } from "./hooks.ts";
import { outerName } from "./instances.ts";
import { isOptional, translateMethod } from "./methods.ts";
import { checkComplete, checkOverriding, forwarders } from "./overriding.ts";
import { constantOf, hasStaticInitializers, initialization } from "./statics.ts";

/** The emitted class that stands for `Object` above users' classes. */
export const ROOT = "$Object";

/** The methods of Java's `Object`. */
export const OBJECT_METHODS =
  "equals(other) { return this === other; } hashCode() { return $java.identityOf(this); } " +
  "toText() { return $.defaultText(this); }";

/** What a class that extends one of the engine's has in place of `ROOT`. */
const ENGINE_HEIR_METHODS = `\n${OBJECT_METHODS} [$.INSPECT]() { return $.fieldsOf(this); }`;

/** The engine's class that a class extends directly in the emitted code, if it does. */
export function engineParentOf(owner: JavaClass, compilation: Compilation): string | undefined {
  const { name, superclass, isProvided, declaration } = owner;
  const { bases } = compilation.circumstances;
  // An instructor's description of a base has its name, and so has a student's own `Human extends Person`.
  const takesPlaceOfBase = owner.nesting === "top" && bases.includes(name) &&
    (isProvided ? superclass!.isEngine || superclass!.isLibrary : !compilation.canName(superclass!));
  if (takesPlaceOfBase) return name;
  if (!superclass!.isEngine) return undefined;
  if (compilation.canName(superclass!) || superclass!.js !== superclass!.name) return superclass!.js;
  fail(declaration.at, `${name} cannot extend ${superclass!.name} here; a species extends ${either(bases)}`);
}

/** What a class extends in the emitted code. */
export function superclassName(owner: JavaClass, compilation: Compilation): string {
  const superclass = owner.superclass!;
  return engineParentOf(owner, compilation) ?? (isObject(superclass.raw) ? ROOT : compilation.use(superclass));
}

/** The members of the JavaScript class, but for the optional methods. A fault in one does not stop the others. */
export function translateMembers(owner: JavaClass, program: ProgramContext): string[] {
  const { compilation } = program;
  const { problems } = compilation;
  const { at } = owner.declaration;
  const fields = [...owner.fields.values()].map((field) =>
    problems.attempt(field.declaration.at, () => declareField(field))
  );
  const initializers = problems.attempt(at, () => fieldsMethod(owner, program));
  const methods = owner.methods.filter((method) => !isOptional(method)).map((method) =>
    problems.attempt(method.declaration.at, () => {
      checkOverriding(method, compilation);
      return translateMethod(method, program);
    })
  );
  const additions = problems.attempt(at, () => {
    checkComplete(owner);
    return [...forwarders(owner, compilation), ...hookMethods(owner, compilation)];
  });
  const inherited = engineParentOf(owner, compilation) && ENGINE_HEIR_METHODS;
  const members = [`\nstatic javaName = ${quote(owner.javaName)};`, inherited, ...fields, initializers, ...methods];
  return [...members, ...additions ?? []].filter((member) => member !== undefined);
}

function declareField({ isStatic, js, type }: Field): string {
  return isStatic ? "" : ` ${js} = ${defaultValue(type)};`;
}

function hookMethods(owner: JavaClass, compilation: Compilation): string[] {
  if (owner.isAbstract || owner.isProvided) return [];
  return hooksOf(owner, compilation).map((hook) => translateHook(hook, owner, compilation));
}

/** The variables of a class's static fields, and the function that initialises them. */
export function translateStatics(owner: JavaClass, program: ProgramContext): string {
  const { js } = owner;
  // Unlike `let`, `var` costs no check on each read.
  const variables = staticFieldsOf(owner).map((field) => `\nvar ${field.js} = ${firstValue(field, program)};`).join("");
  if (!hasStaticInitializers(owner, program)) return variables;
  const code = `${initialization(owner.superclass, program)};${translateInitializers(owner, true, program)}`;
  return `${variables}\nvar ${js}$ready = false;\nfunction ${js}$initialize() { ${js}$ready = true; ` +
    `try { ${code} } catch (error) { throw $.initializerFailure(error); } }`;
}

function staticFieldsOf({ fields }: JavaClass): Field[] {
  return [...fields.values()].filter(({ isStatic }) => isStatic);
}

function firstValue(field: Field, program: ProgramContext): string {
  const constant = constantOf(field, program);
  return constant === undefined ? defaultValue(field.type) : constantValue(field.type, constant).js;
}

/** A local or anonymous class as an expression. `superCall` makes the constructor of an anonymous one. */
export function inlineClass(owner: JavaClass, program: ProgramContext, superCall?: string): string {
  const { at } = owner.declaration;
  if (owner.classes.size) refuse(at, "a class inside a local class");
  if (staticFieldsOf(owner).some((field) => constantOf(field, program) === undefined)) {
    refuse(at, "a static variable in a local class");
  }
  const members = translateMembers(owner, program);
  if (superCall !== undefined) {
    members.push(`\nconstruct$(...args) { ${superCall}${fieldsCall(owner, program)} return this; }`);
  }
  const superclass = superclassName(owner, program.compilation);
  return `((${outerName(owner)}) => class extends ${superclass} {${members.join("")} })(this)`;
}
