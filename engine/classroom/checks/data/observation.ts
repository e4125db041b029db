import { checkId } from "./results.ts";

/** Observations are made anew from the solution, so one of another version is refused, never migrated. */
export const OBSERVATION_VERSION = 1;

/** How one species of a solution behaves, as JSON. It holds answers and counts, and nothing of the source. */
export interface Observation {
  version: number;
  species: string;
  /** Whether it builds on the world's own species of its name, which is otherwise switched off in its checks. */
  isBorrowing?: boolean;
  setup: Setup;
  /** Those with the same key make one check. */
  aspects: Aspect[];
}

/** All that the situations of one species are made from. */
export interface Setup {
  /** The types of its constructor's arguments. */
  parameters: string[];
  /** The methods that the rules call, hooks included. */
  methods: string[];
  /** The methods, and the effects of a step, whose answers are compared. */
  answering: string[];
  /** Those that always answer the same and mark no event. To save time, the samples leave them out. */
  steady: string[];
  /** Whom it meets. */
  strangers: Stranger[];
  /** Whether it behaves otherwise when a world is not the first since its code was loaded. */
  sharesState: boolean;
  /** The steps of the longest life. */
  horizon: number;
  /** The world's size and own options. */
  options: Record<string, number>;
}

/** A critter of another species, as the one that meets it can know it. */
export interface Stranger {
  species: string;
  glyph: string;
  color: string;
  /** How messages name it: "a lion". */
  label: string;
  /** Whether the solution treats it differently from others. */
  matters?: boolean;
}

/** What the solution answers in one method, or brings about in one effect of a step. */
export interface Aspect {
  key: string;
  method: string;
  /** The answers in its transcript. With only one, and no `odds`, it is always that. */
  words: string[];
  /** Where chance has no part in it: its answers in each life of the basic situations. */
  transcript?: Transcript[];
  odds?: Odds;
}

/** One life's calls of one method. */
export interface Transcript {
  /** Indexes into `words`. */
  answers: number[];
  /** For each call, a hash of all that had happened to the critter until then. */
  stamps: number[];
}

/** How often each answer comes up in each kind of moment. */
export interface Odds {
  /** The answers that are counted one by one. */
  words: string[];
  tree: Tree;
  /** The rounds of situations that were counted. */
  rounds: number;
  /** Whether a round had the samples in it, besides the basic situations. */
  isSampled: boolean;
  /** By the name of a kind of moment. */
  tallies: Record<string, Tally>;
}

/** Sorts moments into the kinds that the solution treats differently. */
export type Tree = Branch | Leaf;

export interface Branch {
  fact: string;
  /** The fact is tested to be this value; with `orLess`, to be at most this number. */
  value: string | number;
  orLess?: boolean;
  yes: Tree;
  no: Tree;
}

export interface Leaf {
  leaf: number;
  /** The index of its answer, if the solution seems to have only one here. */
  certain?: number;
}

/** Sums over runs, as the calls within one run are not independent. The arrays are by answer. */
export interface Tally {
  calls: number;
  callsSquared: number;
  hits: number[];
  hitsSquared: number[];
  hitsTimesCalls: number[];
  runsWithHit: number[];
  runsWithMiss: number[];
}

/** The observations without all that only these checks need: what a students' page may hold. */
export function hideChecks(observations: readonly Observation[], ids: readonly string[]): Observation[] {
  return observations
    .map((each) => ({ ...each, aspects: each.aspects.filter(({ key }) => !ids.includes(checkId(each.species, key))) }))
    .filter(({ aspects }) => aspects.length > 0);
}
