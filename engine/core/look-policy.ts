// What a sandbox may decide about how a species' colour and glyph are read.
import type { AgentClass } from "./agent.ts";

/** The two methods that give an agent's looks. */
export type LookMethod = "getColor" | "toString";

export interface LookPolicy {
  /**
   * Whether the method has been proved to return only a constant, so that it is called only at birth. Where call sites
   * have met hundreds of classes, as in a tournament, those two calls are a large part of each turn.
   */
  readonly hasFixedColor: boolean;
  readonly hasFixedGlyph: boolean;
  /** What others are shown in place of an answer. */
  readonly censor: ((method: LookMethod, answer: string) => string) | undefined;
}

const USUAL: LookPolicy = { hasFixedColor: false, hasFixedGlyph: false, censor: undefined };
const policies = new WeakMap<AgentClass, LookPolicy>();

/** It holds in the worlds that are built from now on. */
export function setLookPolicy(Class: AgentClass, policy: Partial<LookPolicy>): void {
  policies.set(Class, { ...USUAL, ...policy });
}

export function lookPolicyOf(Class: AgentClass): LookPolicy {
  return policies.get(Class) ?? USUAL;
}
