import { hashText } from "../../core/mod.ts";
import type { Program } from "../../languages/program/mod.ts";
import { findDescriptor, messageOf } from "./thrown.ts";

const PREFIX = "critter-program-";
/** V8 keeps 10, and a wrong call can lie deeper than that under the engine's own frames. */
const MAX_FRAMES = 50;
/** V8 keeps a stack behind a getter of each error, and Firefox behind one of their prototype. */
const NATIVE = findDescriptor(new Error(), "stack");
const hidden = new WeakMap<object, string>();

let lastThrow: { value: unknown; program: Program; line: number } | undefined;

/** What a program is called in stacks. */
export function sourceName({ code }: Program): string {
  return `${PREFIX}${hashText(code, 0) >>> 0}.js`;
}

/** Remembers where a value is thrown, for those that have no stack, as in `throw "boom"`. */
export function noteThrow(value: unknown, program: Program, line: number): void {
  lastThrow = { value, program, line };
}

/** Every browser ends a frame of a stack with `name:line:column`. */
function stackOf(thrown: unknown): string {
  if (thrown instanceof Error) {
    // V8 writes a stack, and so hides it, only when it is first read.
    const written = findDescriptor(thrown, "stack")?.value ?? NATIVE?.get?.call(thrown);
    const stack = hidden.get(thrown) ?? written;
    return typeof stack === "string" ? stack : "";
  }
  return lastThrow && Object.is(lastThrow.value, thrown) ? `${sourceName(lastThrow.program)}:${lastThrow.line}:0` : "";
}

/** The program's lines that were running when something was thrown, innermost first. */
export function linesIn(thrown: unknown, program: Program): number[] {
  const frames = stackOf(thrown).matchAll(RegExp(`${sourceName(program)}:(\\d+):\\d+`, "g"));
  return Array.from(frames, ([, line]) => Number(line));
}

/** Of these programs, the one that was running last when something was thrown, if any was. */
export function innermostOf(thrown: unknown, programs: readonly Program[]): Program | undefined {
  const stack = stackOf(thrown);
  const depthOf = (program: Program): number => stack.indexOf(sourceName(program));
  return programs.filter((program) => depthOf(program) >= 0).sort((a, b) => depthOf(a) - depthOf(b))[0];
}

/** Keeps stacks from programs, to which they would tell where and how they are being run. Call it once ses is in place. */
export function hideStacks(): void {
  Reflect.set(Error, "stackTraceLimit", MAX_FRAMES);
  // V8's own way would also call the `toString` of a user's error.
  Reflect.set(Error, "prepareStackTrace", (error: object, sites: unknown[]) => {
    const frames = sites.join("\n    at ");
    if (!frames.includes(PREFIX)) return `${messageOf(error)}\n    at ${frames}`;
    hidden.set(error, frames);
    return "";
  });
}
