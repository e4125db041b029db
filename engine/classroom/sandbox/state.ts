import type { Reader } from "./weigh.ts";

/** To compare more than this would take longer than to load the program afresh. */
const MAX_LENGTH = 5000;

/**
 * Notes all that can be seen of the objects which the roots lead to, and returns a test of whether that is still so.
 * Undefined if there is too much. It runs none of the program's code, and does not look into what is frozen.
 */
export function watchState(readRoots: () => unknown[], readers: readonly Reader[]): (() => boolean) | undefined {
  const state = readRoots();
  const seen = new Set<unknown>();
  const changeable: object[] = [];
  for (const value of state) {
    if (Object(value) !== value || seen.has(value)) continue;
    seen.add(value);
    if (Object.isFrozen(value)) continue;
    changeable.push(value as object);
    describe(value as object, readers, state);
    if (state.length > MAX_LENGTH) return undefined;
  }
  return () => {
    const now = readRoots();
    for (const object of changeable) describe(object, readers, now);
    return now.length === state.length && now.every((value, index) => Object.is(value, state[index]));
  };
}

/** Adds to a list what differs if the object has changed. */
function describe(object: object, readers: readonly Reader[], list: unknown[]): void {
  list.push(Object.getPrototypeOf(object), Object.isExtensible(object));
  for (const key of Reflect.ownKeys(object)) {
    if (list.length > MAX_LENGTH) return;
    const { value, get, set, writable, enumerable, configurable } = Object.getOwnPropertyDescriptor(object, key)!;
    list.push(key, value, get, set, writable, enumerable, configurable);
  }
  for (const read of readers) list.push(...read(object));
}
