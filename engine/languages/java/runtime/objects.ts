// What every Java value can do, also one that is JavaScript's own string, number, bigint, boolean or array.
import { raise } from "./exceptions.ts";

export class JavaObject {
  static javaName = "java.lang.Object";

  equals(other: unknown): boolean {
    return this === other;
  }

  /** Java promises no more than that it stays the same. */
  hashCode(): number {
    return 0;
  }

  toText(): string {
    return defaultText(this);
  }
}

/** `kind` is the array's type, such as `int[]`. */
export type JavaArray<Item = unknown> = Item[] & { kind: string };

/** Matches the kinds of arrays that end in primitives. */
export const OF_PRIMITIVES = /^(boolean|byte|short|char|int|long|float|double)\[/;
const CLASS_NAMES: Record<string, string> = { string: "String", number: "Integer", bigint: "Long", boolean: "Boolean" };
const ODD_LETTERS: Record<string, string> = { boolean: "Z", long: "J" };

export function className(value: unknown): string {
  if (typeof value !== "object") return `java.lang.${CLASS_NAMES[typeof value]}`;
  if (Array.isArray(value)) return arrayName((value as JavaArray).kind);
  // The engine's own objects have no Java class.
  return (value!.constructor as Partial<typeof JavaObject>).javaName ?? JavaObject.javaName;
}

/** Java's own name for an array's class: `[I` for `int[]`. */
function arrayName(kind: string): string {
  const [element, ...dimensions] = kind.split("[");
  const letter = ODD_LETTERS[element] ?? element[0].toUpperCase();
  return "[".repeat(dimensions.length) + (OF_PRIMITIVES.test(kind) ? letter : `L${element};`);
}

/** Whether it has `Object`'s methods. Arrays and the engine's own objects do not. */
function isObject(value: unknown): value is JavaObject {
  return typeof value === "object" && value !== null && (value as JavaObject).toText !== undefined;
}

export function nonNull<Value>(value: Value | null): Value {
  return value ?? raise("NullPointerException");
}

export function equal(a: unknown, b: unknown): boolean {
  return a === b || (isObject(a) && a.equals(b));
}

export function hash(value: unknown): number {
  if (typeof value === "number") return value;
  if (typeof value === "boolean") return value ? 1231 : 1237;
  if (typeof value === "bigint") return Number(BigInt.asIntN(32, value ^ (value >> 32n)));
  if (typeof value !== "string") return isObject(value) ? value.hashCode() : 0;
  let code = 0;
  for (let index = 0; index < value.length; index++) code = (Math.imul(code, 31) + value.charCodeAt(index)) | 0;
  return code;
}

export function hashAll(values: unknown[], start = 1): number {
  return values.reduce((code: number, value) => (Math.imul(code, 31) + hash(value)) | 0, start);
}

export function text(value: unknown): string {
  if (isObject(value)) return `${value.toText()}`;
  return typeof value === "object" && value !== null ? defaultText(value) : `${value}`;
}

export function defaultText(value: unknown): string {
  return `${className(value)}@${(hash(value) >>> 0).toString(16)}`;
}

/** The natural order. */
export function compare(a: unknown, b: unknown): number {
  if (typeof nonNull(a) === "object") {
    const comparable = a as { compareTo?(other: unknown): number };
    return comparable.compareTo ? comparable.compareTo(b) : failCast(a, "java.lang.Comparable");
  }
  if (typeof a !== typeof nonNull(b)) failCast(b, className(a));
  return typeof a === "string" ? compareText(a, b as string) : Number(a! > b!) - Number(a! < b!);
}

export function compareText(a: string, b: string): number {
  let index = 0;
  while (index < a.length && a[index] === b[index]) index++;
  return index < a.length && index < b.length ? a.charCodeAt(index) - b.charCodeAt(index) : a.length - b.length;
}

export function isAmong(value: unknown, names: string[]): boolean {
  return value !== null && names.includes(className(value));
}

export function failCast(value: unknown, to: string): never {
  raise("ClassCastException", `class ${className(value)} cannot be cast to class ${to}`);
}

export function simpleName(name: string): string {
  return name.replace(/^.*(\.|\$\d*)/, "");
}

export class JavaEnum extends JavaObject {
  label = "";
  position = 0;
  /** What the engine is given for it: its own constant, or else the name, for a message. */
  forEngine: number | string = "";

  static $find(constants: JavaEnum[], name: string, type: string): JavaEnum {
    const family = classes.getName(type).replace(/^engine\./, "").replaceAll("$", ".");
    return constants.find(({ label }) => label === nonNull(name)) ??
      raise("IllegalArgumentException", `No enum constant ${family}.${name}`);
  }

  named(label: string, position: number, constant?: number): this {
    this.label = label;
    this.position = position;
    this.forEngine = constant ?? label;
    return this;
  }

  name(): string {
    return this.label;
  }

  ordinal(): number {
    return this.position;
  }

  compareTo(other: JavaEnum): number {
    return this.position - other.position;
  }

  override hashCode(): number {
    return this.position;
  }

  override toText(): string {
    return this.label;
  }
}

export function inPairs(items: unknown[]): [unknown, unknown][] {
  return Array.from({ length: items.length / 2 }, (_, pair) => [items[2 * pair], items[2 * pair + 1]]);
}

export abstract class JavaRecord extends JavaObject {
  /** Names and values in turn. */
  abstract $components(): unknown[];

  override equals(other: unknown): boolean {
    if (!(other instanceof JavaRecord) || other.constructor !== this.constructor) return false;
    const theirs = other.#values();
    return this.#values().every((value, index) => equal(value, theirs[index]));
  }

  override hashCode(): number {
    return hashAll(this.#values(), 0);
  }

  override toText(): string {
    const parts = inPairs(this.$components()).map(([name, value]) => `${name}=${text(value)}`);
    return `${simpleName(className(this))}[${parts.join(", ")}]`;
  }

  #values(): unknown[] {
    return inPairs(this.$components()).map(([, value]) => value);
  }
}

/** `Object`'s methods, for any value. */
export const anyObject = {
  create: (): JavaObject => new JavaObject(),
  equals: (a: unknown, b: unknown): boolean => isObject(a) ? a.equals(b) : a === b,
  hashCode: hash,
  toText: text,
  getClass: (value: unknown): string => `class ${className(nonNull(value))}`,
};

/** A `Class` is the text that Java prints for it. */
export const classes = {
  getName: (type: string): string => type.slice("class ".length),
  getSimpleName: (type: string): string => simpleName(classes.getName(type)),
};

export const objects = {
  equals: equal,
  hash: (values: unknown[]): number => hashAll(values),
  hashCode: hash,
  toText: text,
  isNull: (value: unknown): boolean => value === null,
  nonNull: (value: unknown): boolean => value !== null,
  requireNonNull: (value: unknown, message?: string): unknown => value ?? raise("NullPointerException", message),
  requireNonNullElse: (value: unknown, otherwise: unknown): unknown => value ?? nonNull(otherwise),
};
