// A browser does not tell a worker how much memory it uses, so there we add up what a program keeps.

/** Reads the private fields that one class gives an object: see `Probes`. */
export type Reader = (owner: object) => unknown[];

/** Rough sizes in bytes. */
const OBJECT = 100;
const SLOT = 8;
/** A list of this length that starts and ends with a number is taken to hold only numbers. */
const LONG_LIST = 1000;

/**
 * About how many bytes can be reached from these values, but not much more than `limit`. It runs none of the program's
 * code, and misses what only a closure or a weak collection holds.
 */
export function weigh(roots: unknown[], readers: readonly Reader[], limit: number): number {
  const seen = new Set<unknown>();
  let bytes = 0;
  let lastText = "";

  function add(value: unknown): void {
    bytes += SLOT;
    if (typeof value === "string" && value !== lastText) {
      bytes += value.length;
      lastText = value;
    } else if (Object(value) === value && !seen.has(value)) {
      bytes += OBJECT;
      seen.add(value);
    }
  }

  roots.forEach(add);
  for (const object of seen as Set<object>) {
    if (holdsOnlyNumbers(object)) {
      bytes += SLOT * object.length;
    } else {
      for (const value of contentsOf(object, readers)) {
        add(value);
        if (bytes > limit) return bytes;
      }
    }
  }
  return bytes;
}

function holdsOnlyNumbers(object: object): object is number[] {
  if (!Array.isArray(object) || object.length < LONG_LIST) return false;
  return [0, object.length - 1].every((index) => typeof fieldOf(object, index) === "number");
}

function* contentsOf(object: object, readers: readonly Reader[]): Generator<unknown> {
  if (Array.isArray(object)) {
    for (let index = 0; index < object.length; index++) yield fieldOf(object, index);
    return;
  }
  for (const key of Reflect.ownKeys(object)) yield fieldOf(object, key);
  for (const read of readers) yield* read(object);
  try {
    if (object instanceof Set) yield* Set.prototype.values.call(object);
    if (object instanceof Map) {
      yield* Map.prototype.keys.call(object);
      yield* Map.prototype.values.call(object);
    }
  } catch {
    // It only has the prototype of one.
  }
}

function fieldOf(object: object, key: PropertyKey): unknown {
  return Object.getOwnPropertyDescriptor(object, key)?.value;
}
