import type { Description } from "./description.ts";
import { oneOf } from "./errors.ts";

/** Answers for the names that an object lacks. Its own are read as fast as any. */
const REFUSES_OTHER_NAMES = new Proxy(Object.freeze({}), {
  get(plain, name, options: object): unknown {
    if (typeof name === "symbol" || name in plain || name === "toJSON") return Reflect.get(plain, name, options);
    return oneOf("option", name, Object.keys(options), "an option");
  },
});

/** The options as the rules read them. A misspelt one is an error, and not an `undefined` that never happens. */
export function strictOptions(
  { options }: Description,
  settings: Readonly<Record<string, number>>,
): Readonly<Record<string, number>> {
  const strict = Object.create(REFUSES_OTHER_NAMES);
  for (const name in options) {
    // V8 boxes a fraction anew at each reading, unless its field has also held something that is no number.
    Object.defineProperty(strict, name, { value: undefined, enumerable: true, writable: true });
    strict[name] = settings[name];
  }
  return Object.freeze(strict);
}
