// Puts the classes that the species need together, as one piece of code.
import { libraryClass, libraryNames } from "../library/mod.ts";
import type { JavaClass } from "../model/classes.ts";
import type { Method } from "../model/members.ts";
import { subtypesName } from "./casts.ts";
import { ROOT, superclassName, translateMembers, translateStatics } from "./classes.ts";
import { quote } from "./constants.ts";
import { lambdaClassName } from "./lambdas.ts";
import { isOptional, translateMethod } from "./methods.ts";
import { forwarders } from "./overriding.ts";
import { initializersOf, isEager } from "./statics.ts";
import type { Unit } from "./unit.ts";

/** The methods of Java's `Object`. */
export const OBJECT_METHODS =
  "equals(other) { return this === other; } hashCode() { return $java.identityOf(this); } " +
  "toText() { return $.defaultText(this); }";

export interface TranslatedClass {
  superclass: string;
  members: string[];
  statics: string;
}

/** Translates the classes that the unit uses, and those that they turn out to use. */
export function translateClasses(unit: Unit): Map<JavaClass, TranslatedClass> {
  const translated = new Map<JavaClass, TranslatedClass>(), seen = new Set<JavaClass | Method>();
  for (let size = -1; size < seen.size;) {
    size = seen.size;
    for (const owner of unit.classes) {
      if (owner.isInline || seen.has(owner)) continue;
      seen.add(owner);
      unit.attempt(owner.declaration.at, () => {
        for (const ancestor of owner.ancestors.keys()) unit.use(ancestor);
        const members = translateMembers(owner, unit);
        translated.set(owner, {
          superclass: superclassName(owner, unit),
          members,
          statics: translateStatics(owner, unit),
        });
      });
    }
    for (const method of unit.called) {
      if (seen.has(method) || !translated.has(method.owner) || !isOptional(method)) continue;
      seen.add(method);
      unit.attempt(
        method.declaration.at,
        () => translated.get(method.owner)!.members.push(translateMethod(method, unit)),
      );
    }
  }
  return translated;
}

/** The code that declares the classes, each after its superclass, and initialises the eager ones. */
export function assemble(translated: Map<JavaClass, TranslatedClass>, unit: Unit): string {
  const classes = [...translated].sort(([a], [b]) => a.ancestors.size - b.ancestors.size);
  const eager = classes.filter(([owner]) => isEager(owner) && initializersOf(owner, true, unit).length);
  return [
    `class ${ROOT} { ${OBJECT_METHODS} }`,
    ...classes.map(([{ js }, { superclass, members, statics }]) =>
      `class ${js} extends ${superclass} {${members.join("")}\n}${statics}`
    ),
    ...[...unit.functions].map(([owner, { key }]) =>
      `class ${lambdaClassName(owner)} extends ${ROOT} { static javaName = ${quote(owner.javaName)}; ${key}; ` +
      `constructor(body) { super(); this.${key} = body; }${forwarders(owner, unit, true).join("")} }`
    ),
    ...[...unit.tested].map((tested) => `const ${subtypesName(tested)} = [${subtypesOf(tested, unit).map(quote)}];`),
    ...unit.needsAncestry ? [`const $ancestry = new Map(${JSON.stringify(ancestryOf(unit))});`] : [],
    // Enums come first, as their outer class may list their constants.
    ...eager.sort(([a], [b]) => Number(b.isEnum) - Number(a.isEnum)).map(([{ js }]) => `${js}$initialize();`),
  ].join("\n");
}

function subtypesOf(tested: JavaClass, unit: Unit): string[] {
  const known = [...unit.classes, ...tested.isLibrary ? libraryNames().map(libraryClass) : []];
  return known.filter(({ ancestors }) => ancestors.has(tested)).map(({ javaName }) => javaName);
}

function ancestryOf(unit: Unit): [string, string[]][] {
  return [...unit.classes, ...libraryNames().map(libraryClass)].map((
    { javaName, ancestors },
  ) => [javaName, [...ancestors.keys()].map((each) => each.javaName)]);
}
