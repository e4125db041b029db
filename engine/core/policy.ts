// What a sandbox may decide about how a species is called.
import type { AgentClass } from "./agent.ts";

/** The two methods that give an agent's looks. */
export type LookMethod = "getColor" | "toString";

/** Compiles a function again from its text, once, and returns that copy. */
export type Copier = <Original extends (...args: never[]) => unknown>(original: Original) => Original;

/** What a sandbox can say of a species. */
export interface PolicyOptions {
  /**
   * The methods that have been proved to do nothing but return a constant, so that one call does for all. Where call
   * sites have met hundreds of classes, as in a tournament, such calls are a large part of each turn.
   */
  readonly constantMethods?: readonly string[];
  /** What others are shown in place of an answer. */
  readonly censor?: (method: LookMethod, answer: string) => string;
  /** Gives the species call sites of its own: see `polls.ts`. The world's questions must use only their argument. */
  readonly copy?: Copier;
}

/** What a constant method has answered, and which answers it could choose from. */
export interface KnownAnswer {
  readonly method: string;
  readonly answers: readonly unknown[] | undefined;
  readonly answer: unknown;
}

export interface Policy extends PolicyOptions {
  readonly constantMethods: readonly string[];
  readonly hasFixedColor: boolean;
  readonly hasFixedGlyph: boolean;
  readonly knownAnswers: KnownAnswer[];
  /** The loop that was last made with `copy`. */
  pollster: object | undefined;
}

function createPolicy({ constantMethods = [], censor, copy }: PolicyOptions): Policy {
  const hasFixedColor = constantMethods.includes("getColor");
  const hasFixedGlyph = constantMethods.includes("toString");
  return { constantMethods, censor, copy, hasFixedColor, hasFixedGlyph, knownAnswers: [], pollster: undefined };
}

const USUAL = createPolicy({});
const policies = new WeakMap<AgentClass, Policy>();

/** It holds in the worlds that are built from now on. */
export function setPolicy(Class: AgentClass, options: PolicyOptions): void {
  policies.set(Class, createPolicy(options));
}

export function policyOf(Class: AgentClass): Policy {
  return policies.get(Class) ?? USUAL;
}
