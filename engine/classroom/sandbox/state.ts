import type { Reader } from "./weigh.ts";

/** To compare more than this would take longer than to load the program afresh. */
const MAX_LENGTH = 5000;

/**
 * All that can be seen of the objects which these values lead to, as one list that differs if any of them has changed.
 * Undefined if it is too long. It runs none of the program's code, and does not look into what is frozen.
 */
export function describeState(roots: unknown[], readers: readonly Reader[]): unknown[] | undefined {
  const state = [...roots];
  const seen = new Set<unknown>();
  for (const object of state) {
    if (Object(object) !== object || seen.has(object)) continue;
    seen.add(object);
    if (Object.isFrozen(object)) continue;
    state.push(Object.getPrototypeOf(object), Object.isExtensible(object));
    for (const key of Reflect.ownKeys(object as object)) {
      const { value, get, set, writable, enumerable, configurable } = Object.getOwnPropertyDescriptor(object, key)!;
      state.push(key, value, get, set, writable, enumerable, configurable);
      if (state.length > MAX_LENGTH) return undefined;
    }
    for (const read of readers) state.push(...read(object as object));
  }
  return state;
}

export function isSameState(before: unknown[], after: unknown[] | undefined): boolean {
  return before.length === after?.length && before.every((value, index) => Object.is(value, after[index]));
}
