import { wrappers } from "./boxes.ts";
import { characters } from "./characters.ts";
import { math } from "./math.ts";

const CLASSES: Record<string, object> = { ...wrappers, Character: characters, Math: math };

/** The value of a constant such as `Integer.MAX_VALUE`, which the compiler writes into the code. */
export function libraryConstant(className: string, name: string): number | bigint | undefined {
  return Object.hasOwn(CLASSES, className) ? Reflect.get(CLASSES[className], name) : undefined;
}
