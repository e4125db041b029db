import { refuse } from "../errors.ts";
import type { JavaClass } from "../model/classes.ts";
import { isObject } from "../model/types.ts";
import { constantValue, quote } from "./constants.ts";
import { fieldsMethod, translateInitializers } from "./constructors.ts";
import { defaultValue } from "./conversions.ts";
import { outerName } from "./instances.ts";
import { isOptional, translateMethod } from "./methods.ts";
import { adapters, checkComplete, checkOverriding, forwarders } from "./overriding.ts";
import { constantOf, initialization, initializersOf } from "./statics.ts";
import type { Unit } from "./unit.ts";

/** The emitted class that stands for `Object` above users' classes. */
export const ROOT = "$Object";

/** What a class extends in the emitted code. */
export function superclassName({ superclass }: JavaClass, unit: Unit): string {
  return isObject(superclass!.raw) ? ROOT : unit.use(superclass!);
}

/** The members of the JavaScript class, but for the optional methods. */
export function translateMembers(owner: JavaClass, unit: Unit): string[] {
  const { at } = owner.declaration, members = [`\nstatic javaName = ${quote(owner.javaName)};`];
  for (const field of owner.fields.values()) {
    unit.attempt(field.declaration.at, () => {
      const first = defaultValue(field.type);
      if (!field.isStatic) members.push(` ${field.js} = ${first};`);
    });
  }
  unit.attempt(at, () => members.push(`\n${fieldsMethod(owner)}() {${translateInitializers(owner, false, unit)} }`));
  for (const method of owner.methods) {
    if (isOptional(method)) continue;
    unit.attempt(method.declaration.at, () => {
      checkOverriding(method, unit);
      members.push(translateMethod(method, unit));
    });
  }
  unit.attempt(at, () => {
    checkComplete(owner);
    members.push(...forwarders(owner, unit), ...adapters(owner));
  });
  return members;
}

/** The variables of a class's static fields, and the function that initialises them. */
export function translateStatics(owner: JavaClass, unit: Unit): string {
  const variables = [...owner.fields.values()].filter(({ isStatic }) => isStatic).map((field) => {
    const constant = constantOf(field, unit);
    return `\nlet ${field.js} = ${
      constant === undefined ? defaultValue(field.type) : constantValue(field.type, constant).js
    };`;
  }).join("");
  if (!initializersOf(owner, true, unit).length) return variables;
  const { js } = owner, code = `${initialization(owner.superclass, unit)};${translateInitializers(owner, true, unit)}`;
  return `${variables}\nlet ${js}$ready = false;\nfunction ${js}$initialize() { ${js}$ready = true; ` +
    `try { ${code} } catch (error) { throw $.initializerFailure(error); } }`;
}

/** A local or anonymous class as an expression. `superCall` makes the constructor of an anonymous one. */
export function inlineClass(owner: JavaClass, unit: Unit, superCall?: string): string {
  const { at } = owner.declaration;
  if (owner.classes.size) refuse(at, "a class inside a local class");
  if ([...owner.fields.values()].some((field) => field.isStatic && constantOf(field, unit) === undefined)) {
    refuse(at, "a static variable in a local class");
  }
  const members = translateMembers(owner, unit);
  if (superCall !== undefined) {
    members.push(`\nconstruct$(...args) { ${superCall} this.${fieldsMethod(owner)}(); return this; }`);
  }
  return `((${outerName(owner)}) => class extends ${superclassName(owner, unit)} {${members.join("")} })(this)`;
}
