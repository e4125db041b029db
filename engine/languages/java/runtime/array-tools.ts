// `java.util.Arrays`.
import { type Ancestry, arrayOf, copyInto, newArray, storable } from "./arrays.ts";
import { wrappers } from "./boxes.ts";
import { characters } from "./characters.ts";
import { raise } from "./exceptions.ts";
import { type Comparator, orderOf } from "./functions.ts";
import { FixedList } from "./lists.ts";
import { compareFractions } from "./numbers.ts";
import { compare, equal, hashAll, type JavaArray, nonNull, text } from "./objects.ts";

const WRAPPERS: Record<string, { valueOf(value: number): unknown }> = {
  "char[]": characters,
  "float[]": wrappers.Float,
  "double[]": wrappers.Double,
};

/** The elements as objects, which know how to print and compare themselves. */
function boxed(array: JavaArray): unknown[] {
  if (!Object.hasOwn(WRAPPERS, array.kind)) return array;
  return array.map((item) => WRAPPERS[array.kind].valueOf(item as number));
}

function naturalOrder({ kind }: JavaArray): typeof compare {
  return kind === "double[]" || kind === "float[]" ? compareFractions as typeof compare : compare;
}

function checkRange(array: unknown[], from: number, to: number): void {
  if (from > to) raise("IllegalArgumentException", `fromIndex(${from}) > toIndex(${to})`);
  if (from < 0 || to > array.length) {
    raise("ArrayIndexOutOfBoundsException", `Array index out of range: ${from < 0 ? from : to}`);
  }
}

function same(a: JavaArray | null, b: JavaArray | null, match: typeof equal): boolean {
  if (!a || !b || a.length !== b.length) return a === b;
  const theirs = boxed(b);
  return boxed(a).every((item, index) => match(item, theirs[index]));
}

function deepEqual(a: unknown, b: unknown): boolean {
  return Array.isArray(a) && Array.isArray(b) ? same(a as JavaArray, b as JavaArray, deepEqual) : equal(a, b);
}

function deepText(value: unknown): string {
  return Array.isArray(value) ? `[${boxed(value as JavaArray).map(deepText).join(", ")}]` : text(value);
}

function copyOfRange(array: JavaArray, from: number, to: number): JavaArray {
  if (from > to) raise("IllegalArgumentException", `${from} > ${to}`);
  checkRange(array, from, from);
  return arrayOf(array.kind, newArray(array.kind, [to - from]).map((blank, index) => array[from + index] ?? blank));
}

/** As in Java, a key that is not there gives `~index` of where it would go. */
export function binarySearch(items: unknown[], key: unknown, order = compare): number {
  let low = 0;
  let high = items.length - 1;
  while (low <= high) {
    const middle = (low + high) >>> 1;
    const side = order(items[middle], key);
    if (!side) return middle;
    if (side < 0) low = middle + 1;
    else high = middle - 1;
  }
  return ~low;
}

function fillRange(array: JavaArray, from: number, to: number, value: unknown, ancestry: Ancestry): void {
  checkRange(array, from, to);
  if (from < to) array.fill(storable(array, value, ancestry), from, to);
}

export const arrayTools = {
  asList: (array: JavaArray): FixedList => new FixedList(nonNull(array)),
  toText: (array: JavaArray | null): string => array ? `[${boxed(array).map(text).join(", ")}]` : "null",
  deepToString: deepText,
  equals: (a: JavaArray, b: JavaArray): boolean => same(a, b, equal),
  deepEquals: deepEqual,
  hashCode: (array: JavaArray | null): number => array ? hashAll(boxed(array)) : 0,
  fill: (array: JavaArray, value: unknown, ancestry: Ancestry): void =>
    fillRange(array, 0, array.length, value, ancestry),
  fillRange,
  sort(array: JavaArray, by?: Comparator): void {
    array.sort(by ? orderOf(by) : naturalOrder(array));
  },
  sortRange(array: JavaArray, from: number, to: number): void {
    checkRange(array, from, to);
    copyInto(array, from, array.slice(from, to).sort(naturalOrder(array)));
  },
  binarySearch: (array: JavaArray, key: unknown): number => binarySearch(array, key, naturalOrder(array)),
  copyOf: (array: JavaArray, length: number): JavaArray =>
    length < 0 ? newArray(array.kind, [length]) : copyOfRange(array, 0, length),
  copyOfRange,
};
