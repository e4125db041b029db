/** Where a run stands. */
export interface WorldState {
  steps: number;
  counts: Record<string, number>;
  seed?: number | string;
}

/** What went wrong. */
export interface WorldErrorDetail extends WorldState {
  /** An `OptionError`, whose `option` names the attribute, a `SpeciesError` or a `RulesError`. */
  error: Error;
  message: string;
}

/** The elements' events. All bubble and are composed. */
export interface WorldEventMap {
  "world-step": CustomEvent<WorldState>;
  "world-reset": CustomEvent<WorldState>;
  "world-end": CustomEvent<WorldState>;
  "world-error": CustomEvent<WorldErrorDetail>;
}
