// Arrays as the language has them. `java.util.Arrays` is in `array-tools.ts`.
import { raise, unsupported } from "./exceptions.ts";
import { className, type JavaArray, nonNull, OF_PRIMITIVES } from "./objects.ts";

const MAX_ELEMENTS = 2 ** 24;

export function arrayOf<Item>(kind: string, items: Item[]): JavaArray<Item> {
  (items as JavaArray<Item>).kind = kind;
  return items as JavaArray<Item>;
}

export function newArray(kind: string, lengths: number[]): JavaArray {
  const negative = lengths.find((length) => length < 0);
  if (negative !== undefined) raise("NegativeArraySizeException", `${negative}`);
  if (lengths.reduce((all, each) => all * (each || 1)) > MAX_ELEMENTS) {
    unsupported(`an array of over ${MAX_ELEMENTS} elements`);
  }
  const [length, ...innerLengths] = lengths;
  const element = kind.slice(0, -"[]".length);
  const blank = blankOf(element);
  const items = [];
  while (items.length < length) items.push(innerLengths.length ? newArray(element, innerLengths) : blank);
  return arrayOf(kind, items);
}

function blankOf(type: string): unknown {
  if (type === "boolean") return false;
  if (type === "long") return 0n;
  return isPrimitive(type) ? 0 : null;
}

function isPrimitive(type: string): boolean {
  return !type.endsWith("]") && OF_PRIMITIVES.test(`${type}[]`);
}

export function copyInto(array: unknown[], start: number, items: unknown[]): void {
  for (const [offset, item] of items.entries()) array[start + offset] = item;
}

export function cloneArray(array: JavaArray): JavaArray {
  return arrayOf(array.kind, array.slice());
}

export function checkIndex(index: number, length: number, exception = "ArrayIndexOutOfBoundsException"): number {
  return index >= 0 && index < length ? index : raise(exception, `Index ${index} out of bounds for length ${length}`);
}

export function load(array: unknown[], index: number): unknown {
  return array[checkIndex(index, array.length)];
}

export function store(array: unknown[], index: number, value: unknown): unknown {
  array[checkIndex(index, array.length)] = value;
  return value;
}

/** The run-time names of each class's supertypes, and its own. */
export type Ancestry = Map<string, string[]>;

/** An array may be of a narrower class than it was `declared` with. */
export function storeObject(
  array: JavaArray,
  index: number,
  value: unknown,
  declared: string,
  ancestry: Ancestry,
): unknown {
  checkIndex(index, array.length);
  array[index] = array.kind === declared ? value : storable(array, value, ancestry);
  return value;
}

export function storable({ kind }: JavaArray, value: unknown, ancestry: Ancestry): unknown {
  const element = kind.slice(0, -"[]".length);
  if (value === null || isPrimitive(element)) return value;
  const actual = Array.isArray(value) ? (value as JavaArray).kind : className(value);
  return fits(actual, element, ancestry) ? value : raise("ArrayStoreException", className(value));
}

function fits(actual: string, wanted: string, ancestry: Ancestry): boolean {
  if (actual === wanted) return true;
  const [isArray, wantsArray] = [actual, wanted].map((name) => name.endsWith("]"));
  if (isArray && wantsArray) return fits(actual.slice(0, -2), wanted.slice(0, -2), ancestry);
  if (isArray || wantsArray) return wanted === "java.lang.Object";
  if (isPrimitive(actual)) return false;
  // The runtime's own helper classes, such as iterators, are not in the table.
  return wanted === "java.lang.Object" || (ancestry.get(actual)?.includes(wanted) ?? true);
}

/** Whether the value is such an array. Arrays of objects are not told apart by their class. */
export function isArrayOf(value: unknown, kind: string): boolean {
  if (!Array.isArray(value)) return false;
  const actual = (value as JavaArray).kind;
  return OF_PRIMITIVES.test(kind) ? actual === kind : objectDepth(actual) >= objectDepth(kind);
}

/** How many of an array's dimensions hold objects. */
function objectDepth(kind: string): number {
  const dimensions = kind.split("[").length - 1;
  return OF_PRIMITIVES.test(kind) ? dimensions - 1 : dimensions;
}

export function arraycopy(
  from: JavaArray,
  start: number,
  to: JavaArray,
  place: number,
  count: number,
  ancestry: Ancestry,
): void {
  const kinds = [nonNull(from).kind, nonNull(to).kind];
  const areAlike = kinds.every(Boolean) && (kinds[0] === kinds[1] || kinds.every((kind) => objectDepth(kind) > 0));
  if (!areAlike) raise("ArrayStoreException", "arraycopy: type mismatch");
  if (Math.min(start, place, count) < 0 || start + count > from.length || place + count > to.length) {
    raise("ArrayIndexOutOfBoundsException", "arraycopy: the range is out of bounds");
  }
  for (const [offset, item] of from.slice(start, start + count).entries()) {
    to[place + offset] = storable(to, item, ancestry);
  }
}
