// Questions about types.
import type { ArrayType, Bindings, ClassType, JavaClass, Primitive, Reference, Type } from "./model.ts";

/** Each primitive type's wrapper class. */
export const BOXES: Readonly<Record<Primitive, string>> = {
  boolean: "Boolean",
  byte: "Byte",
  short: "Short",
  char: "Character",
  int: "Integer",
  long: "Long",
  float: "Float",
  double: "Double",
};

const UNBOXED = new Map(Object.entries(BOXES).map(([primitive, box]) => [`java.lang.${box}`, primitive as Primitive]));
const RANKS: Partial<Record<Primitive, number>> = { byte: 1, short: 2, char: 2, int: 3, long: 4, float: 5, double: 6 };

export function isPrimitive(type: Type | string): type is Primitive {
  return typeof type === "string" && Object.hasOwn(BOXES, type);
}

export function isReference(type: Type): type is Reference {
  return typeof type === "object";
}

export function isArray(type: Type): type is ArrayType {
  return isReference(type) && type.kind === "array";
}

export function arrayOf(element: Type, dimensions = 1): Type {
  return dimensions ? arrayOf({ kind: "array", element }, dimensions - 1) : element;
}

/** The class type behind a class type or a type variable. */
export function classTypeOf(type: Type): ClassType | undefined {
  if (!isReference(type) || type.kind === "array") return undefined;
  return type.kind === "class" ? type : classTypeOf(type.bound);
}

export function classOf(type: Type): JavaClass | undefined {
  return classTypeOf(type)?.class;
}

export function isString(type: Type): boolean {
  return classOf(type)?.javaName === "java.lang.String";
}

export function isObject(type: Type): boolean {
  return classOf(type)?.javaName === "java.lang.Object";
}

/** The primitive type that this type is, or wraps. */
export function unboxed(type: Type): Primitive | undefined {
  return isPrimitive(type) ? type : UNBOXED.get(classOf(type)?.javaName ?? "");
}

/** The type in which arithmetic on these is done, if all are numbers. */
export function promoted(...types: Type[]): Primitive | undefined {
  let widest: Primitive = "int";
  for (const type of types.map(unboxed)) {
    if (!type || type === "boolean") return undefined;
    if (RANKS[type]! > RANKS[widest]!) widest = type;
  }
  return widest;
}

export function substitute(type: Type, bindings: Bindings): Type {
  if (!isReference(type) || !bindings.size) return type;
  if (type.kind === "variable") return bindings.get(type) ?? type;
  if (type.kind === "array") return arrayOf(substitute(type.element, bindings));
  return type.args.length ? { ...type, args: type.args.map((arg) => substitute(arg, bindings)) } : type;
}

export function erased(type: Type): Type {
  if (!isReference(type)) return type;
  if (type.kind === "variable") return erased(type.bound);
  return type.kind === "array" ? arrayOf(erased(type.element)) : type.class.raw;
}

export function sameErasure(a: Type, b: Type): boolean {
  return isArray(a) && isArray(b) ? sameErasure(a.element, b.element) : erased(a) === erased(b);
}

export function sameTypes(a: Type[], b: Type[]): boolean {
  return a.length === b.length && a.every((type, index) => sameErasure(type, b[index]));
}

export function bindingsOf({ class: { typeParameters }, args }: ClassType): Bindings {
  return new Map(typeParameters.map((parameter, index) => [parameter, args[index] ?? erased(parameter)]));
}

/** The type as one of its ancestors: an `ArrayList<String>` as a `List` is a `List<String>`. */
export function viewAs(type: Type, ancestor: JavaClass): ClassType | undefined {
  const start = classTypeOf(type);
  const view = start?.class.ancestors.get(ancestor);
  if (!start || !view) return undefined;
  const isRaw = start.class.typeParameters.length > start.args.length;
  return isRaw ? ancestor.raw : substitute(view, bindingsOf(start)) as ClassType;
}

/** What the type parameters of one of a type's ancestors stand for in it. */
export function bindingsIn(type: Type, ancestor: JavaClass): Bindings {
  return bindingsOf(viewAs(type, ancestor)!);
}

/** Whether a `from` is a `to` without boxing. Type arguments are not compared. */
export function isSubtype(from: Type, to: Type): boolean {
  if (isPrimitive(from) && isPrimitive(to)) return from === to || (to !== "char" && RANKS[from]! < RANKS[to]!);
  if (!isReference(to)) return from === to;
  if (!isReference(from)) return from === "null";
  if (isObject(to)) return true;
  if (from.kind !== "array" || to.kind !== "array") return !!classOf(from)?.ancestors.has(classOf(to)!);
  return isReference(from.element) ? isSubtype(from.element, to.element) : from.element === to.element;
}

/** The type as a student would write it. */
export function show(type: Type): string {
  if (!isReference(type)) return type;
  if (type.kind === "array") return `${show(type.element)}[]`;
  if (type.kind === "variable") return type.name;
  const name = type.class.name || type.class.javaName;
  return type.args.length ? `${name}<${type.args.map(show).join(", ")}>` : name;
}

/** As in a message: `an int`. */
export function article(type: Type): string {
  if (type === "null" || type === "void") return type;
  return `${/^[aeio]/i.test(show(type)) ? "an" : "a"} ${show(type)}`;
}

/** The erased type's name at run time. */
export function runtimeName(type: Type): string {
  if (isArray(type)) return `${runtimeName(type.element)}[]`;
  return isReference(type) ? classOf(type)!.javaName : type;
}
