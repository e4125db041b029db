// Arrays as the language has them. `java.util.Arrays` is in `array-tools.ts`.
import { raise, unsupported } from "./exceptions.ts";
import { className, type JavaArray, nonNull, OF_PRIMITIVES } from "./objects.ts";

const MAX_ELEMENTS = 2 ** 24;

export function arrayOf<Item>(kind: string, items: Item[]): JavaArray<Item> {
  (items as JavaArray<Item>).kind = kind;
  return items as JavaArray<Item>;
}

export function newArray(kind: string, lengths: number[]): JavaArray {
  const negative = lengths.find((length) => length < 0), [length, ...rest] = lengths;
  if (negative !== undefined) raise("NegativeArraySizeException", `${negative}`);
  if (lengths.reduce((all, each) => all * (each || 1)) > MAX_ELEMENTS) {
    unsupported(`an array of over ${MAX_ELEMENTS} elements`);
  }
  const element = kind.slice(0, -2), items = [];
  const blank = element.endsWith("]") || !OF_PRIMITIVES.test(kind)
    ? null
    : element === "boolean"
    ? false
    : element === "long"
    ? 0n
    : 0;
  while (items.length < length) items.push(rest.length ? newArray(element, rest) : blank);
  return arrayOf(kind, items);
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
  return array[checkIndex(index, array.length)] = value;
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
  return array[checkIndex(index, array.length)] = array.kind === declared ? value : storable(array, value, ancestry);
}

export function storable({ kind }: JavaArray, value: unknown, ancestry: Ancestry): unknown {
  if (value === null || OF_PRIMITIVES.test(kind) && !kind.endsWith("][]")) return value;
  const actual = Array.isArray(value) ? (value as JavaArray).kind : className(value);
  return fits(actual, kind.slice(0, -2), ancestry) ? value : raise("ArrayStoreException", className(value));
}

function fits(actual: string, wanted: string, ancestry: Ancestry): boolean {
  if (actual === wanted) return true;
  const [isArray, wantsArray] = [actual, wanted].map((name) => name.endsWith("]"));
  if (isArray && wantsArray) return fits(actual.slice(0, -2), wanted.slice(0, -2), ancestry);
  if (isArray || wantsArray) return wanted === "java.lang.Object";
  if (OF_PRIMITIVES.test(`${actual}[`)) return false;
  // The runtime's own helper classes, such as iterators, are not in the table.
  return wanted === "java.lang.Object" || (ancestry.get(actual)?.includes(wanted) ?? true);
}

/** Whether the value is such an array. Arrays of objects are not told apart by their class. */
export function isArrayOf(value: unknown, kind: string): boolean {
  if (!Array.isArray(value)) return false;
  const actual = (value as JavaArray).kind, depth = (name: string): number => name.split("[").length;
  if (OF_PRIMITIVES.test(kind)) return actual === kind;
  return depth(actual) - Number(OF_PRIMITIVES.test(actual)) >= depth(kind);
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
  if (
    !kinds.every(Boolean) || kinds[0] !== kinds[1] && kinds.some((kind) => !isArrayOf(arrayOf(kind, []), "Object[]"))
  ) {
    raise("ArrayStoreException", "arraycopy: type mismatch");
  }
  if (Math.min(start, place, count) < 0 || start + count > from.length || place + count > to.length) {
    raise("ArrayIndexOutOfBoundsException", "arraycopy: the range is out of bounds");
  }
  from.slice(start, start + count).forEach((item, index) => to[place + index] = storable(to, item, ancestry));
}
