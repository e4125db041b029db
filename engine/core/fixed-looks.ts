import type { AgentClass } from "./agent.ts";

/** Which of a species' looks are read only at birth. */
export interface FixedLooks {
  readonly color: boolean;
  readonly glyph: boolean;
}

const NONE: FixedLooks = { color: false, glyph: false };
const declared = new WeakMap<AgentClass, FixedLooks>();

/**
 * For a sandbox that has proved that a class's `getColor` or `toString` only returns a constant. Where call sites have
 * met hundreds of classes, as in a tournament, those two calls are a large part of each turn.
 */
export function fixLooks(Class: AgentClass, looks: FixedLooks): void {
  declared.set(Class, looks);
}

export function fixedLooksOf(Class: AgentClass): FixedLooks {
  return declared.get(Class) ?? NONE;
}
