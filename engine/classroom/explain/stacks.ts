import { hashText } from "../../core/hash.ts";
import type { Program } from "../../languages/program.ts";
import { findDescriptor, messageOf } from "./thrown.ts";

const PREFIX = "critter-program-";
/** V8 keeps a stack behind a getter of each error, and Firefox behind one of their prototype. */
const NATIVE = findDescriptor(new Error(), "stack");
const hidden = new WeakMap<object, string>();

/** What a program is called in stacks. */
export function sourceName({ code }: Program): string {
  return `${PREFIX}${hashText(code, 0) >>> 0}.js`;
}

/** The program's lines in an error's stack, innermost first. Every browser ends a frame with `name:line:column`. */
export function linesIn(thrown: unknown, program: Program): number[] {
  if (!(thrown instanceof Error)) return [];
  const written = findDescriptor(thrown, "stack")?.value ?? NATIVE?.get?.call(thrown),
    stack = hidden.get(thrown) ?? written;
  if (typeof stack !== "string") return [];
  return [...stack.matchAll(RegExp(`${sourceName(program)}:(\\d+):\\d+`, "g"))].map(([, line]) => Number(line));
}

/** Keeps stacks from programs, to which they would tell where and how they are being run. Call it once ses is in place. */
export function hideStacks(): void {
  // V8's own way would also call the `toString` of a user's error.
  Reflect.set(Error, "prepareStackTrace", (error: object, sites: unknown[]) => {
    const stack = [messageOf(error), ...sites].join("\n    at ");
    if (!stack.includes(PREFIX)) return stack;
    hidden.set(error, stack);
    return "";
  });
}
