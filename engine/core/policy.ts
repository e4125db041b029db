// What a sandbox may decide about how a species is called.
import type { AgentClass } from "./agent.ts";

/** The two methods that give an agent's looks. */
export type LookMethod = "getColor" | "toString";

/** Compiles a function again from its text, once, and returns that copy. */
export type Copier = <Original extends (...args: never[]) => unknown>(original: Original) => Original;

export interface Policy {
  /**
   * Whether the method has been proved to return only a constant, so that it is called only at birth. Where call sites
   * have met hundreds of classes, as in a tournament, those two calls are a large part of each turn.
   */
  readonly hasFixedColor: boolean;
  readonly hasFixedGlyph: boolean;
  /** What others are shown in place of an answer. */
  readonly censor: ((method: LookMethod, answer: string) => string) | undefined;
  /** Gives the species call sites of its own: see `polls.ts`. The world's questions must use only their argument. */
  readonly copy: Copier | undefined;
}

const USUAL: Policy = { hasFixedColor: false, hasFixedGlyph: false, censor: undefined, copy: undefined };
const policies = new WeakMap<AgentClass, Policy>();

/** It holds in the worlds that are built from now on. */
export function setPolicy(Class: AgentClass, policy: Partial<Policy>): void {
  policies.set(Class, { ...USUAL, ...policy });
}

export function policyOf(Class: AgentClass): Policy {
  return policies.get(Class) ?? USUAL;
}
