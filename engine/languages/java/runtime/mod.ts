/**
 * What compiled Java needs as it runs. It holds none of the compiler.
 * @module
 */
import type { CreateRuntime } from "../../program/mod.ts";
import { ReadOnlyMap } from "./hashing.ts";
import { library } from "./library.ts";
import { ArrayCursor, ReadOnlyList, SubList } from "./lists.ts";
import { type JavaScope, Load, PrintStream } from "./load.ts";

export type { JavaScope };

/** All that loads share: the library, and the classes of objects that it hands out without naming them. */
const SHARED = [library, Load, PrintStream, ArrayCursor, ReadOnlyList, SubList, ReadOnlyMap];

/** Makes the `$java` of one load. What it shares with other loads holds no state, and is frozen in the sandbox. */
export function createJavaRuntime(scope: JavaScope): object {
  if (!Object.isFrozen(SHARED)) (globalThis as { harden?(value: unknown): void }).harden?.(SHARED);
  return new Load(scope);
}

export const createRuntime: CreateRuntime = (host, engine) => {
  library.useEngine(engine);
  return createJavaRuntime(host);
};
