/**
 * What compiled Java needs as it runs. It holds none of the compiler.
 * @module
 */
import { library } from "./library.ts";
import { type JavaScope, Load } from "./load.ts";

export type { JavaScope };

/** Makes the `$java` of one load. Loads share only the library, which holds no state and is frozen in the sandbox. */
export function createJavaRuntime(scope: JavaScope): object {
  if (!Object.isFrozen(library)) (globalThis as { harden?(value: unknown): void }).harden?.([library, Load]);
  return new Load(scope);
}
