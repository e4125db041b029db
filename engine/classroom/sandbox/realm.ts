import "ses";
import * as core from "../../core/mod.ts";
import { BUILT_INS } from "../../languages/program/mod.ts";
import * as engine from "../../mod.ts";
import { hideStacks } from "../explain/mod.ts";

/** JavaScript's `Math`, but `random` draws for the agent whose turn it is, as `this.random` does. */
export const seededMath: Math = Object.create(Object.prototype, {
  ...Object.getOwnPropertyDescriptors(Math),
  random: { value: core.random.next },
});

let isLocked = false;

/** Freezes the built-ins and all that the engine hands to a species. Loading does this; call it to pay for it early. */
export function lockDown(): void {
  if (isLocked) return;
  isLocked = true;
  // With `process` in sight, ses takes this for Node, and asks for the environment.
  const process = Object.getOwnPropertyDescriptor(globalThis, "process");
  Reflect.deleteProperty(globalThis, "process");
  // With this in sight, ses takes Firefox for V8, and writes the stack onto each new error.
  if ("stack" in Error.prototype) Reflect.deleteProperty(Error, "captureStackTrace");
  repairIntrinsics({
    errorTaming: "unsafe",
    stackFiltering: "verbose",
    overrideTaming: "severe",
    consoleTaming: "unsafe",
    errorTrapping: "none",
    unhandledRejectionTrapping: "none",
    reporting: "none",
  });
  // The first is the one way to a promise without `async`. The second is Firefox's way to a stack.
  Reflect.deleteProperty(Array, "fromAsync");
  Reflect.deleteProperty(Error.prototype, "stack");
  hardenIntrinsics();
  if (process) Object.defineProperty(globalThis, "process", process);
  hideStacks();
  const specimens = Object.values(engine.worlds).flatMap(({ description }) => Object.values(description.species))
    .map((Species) => new Species());
  // Errors lead to these, which ses does not know: V8's accessors, and what Firefox throws for a stack overflow.
  const viaErrors = [Object.getOwnPropertyDescriptor(new Error(), "stack"), Reflect.get(globalThis, "InternalError")];
  harden([Object.values(engine), Object.values(core), specimens, seededMath, viaErrors]);
}

/** Evaluates an expression in a compartment of its own, whose globals are `BUILT_INS` and cannot be changed. */
export function evaluate(source: string): unknown {
  lockDown();
  const compartment = new Compartment();
  const globals = compartment.globalThis;
  for (const name of Object.getOwnPropertyNames(globals)) {
    if (!BUILT_INS.includes(name)) Reflect.deleteProperty(globals, name);
  }
  harden(globals);
  return compartment.evaluate(source);
}
