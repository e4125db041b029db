/**
 * What each program may use. Time is counted in laps, so that a long job may use more while a loop is stopped just as
 * soon. A lap is a check, a step of a run, or `LAP_TURNS` turns of a match.
 */
export interface Limits {
  /** For a lap. A single call may take `CALL_SHARE` of it. */
  seconds: number;
  megabytes: number;
}

export const DEFAULT_LIMITS: Limits = { seconds: 2, megabytes: 512 };

/** As many turns as 1,000 steps of 25 against 25. Where one step alone has more, the limits grow with them. */
export const LAP_TURNS = 50_000;

export const CALL_SHARE = 0.5;

/** The characters that a program may print in a lap: room for a leftover line in each of its turns. */
export const LAP_OUTPUT = 2_000_000;

/** The lines that are shown of what a job prints, unless more are asked for. */
export const MAX_LINES = 1000;
