/**
 * What compiled Java needs as it runs. It holds none of the compiler, and imports none of the engine.
 * @module
 */
import type { Runtime, RuntimeEngine, RuntimeHost } from "../../program/mod.ts";
import { ReadOnlyMap } from "./hashing.ts";
import { library } from "./library.ts";
import { ArrayCursor, ReadOnlyList, SubList } from "./lists.ts";
import { Load } from "./load.ts";
import { Opponents } from "./opponents.ts";
import { PrintStream } from "./printing.ts";
import { WorldBuilder } from "./rules.ts";

/** All that loads share: the library, and the classes of objects that it hands out without naming them. */
const SHARED = [library, Load, PrintStream, Opponents, WorldBuilder, ArrayCursor, ReadOnlyList, SubList, ReadOnlyMap];

/** Makes the `$runtime` of one load. What it shares with other loads holds no state, and is frozen in the sandbox. */
export function createRuntime(host: RuntimeHost, engine: RuntimeEngine): Runtime {
  if (!Object.isFrozen(SHARED)) (globalThis as { harden?(value: unknown): void }).harden?.(SHARED);
  return new Load(library, host, engine);
}
