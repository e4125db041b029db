// What the page and the worker say to each other. The worker answers each request with one outcome.
import type { Culprit, Problem, Program } from "../../engine/languages/program.ts";
import type { Command } from "../../engine/session/protocol.ts";
import type { Entrant } from "../critter-lab/match.ts";

/** The code that a lab runs. */
export interface Cast {
  /** A program without a `name` brings all its species, under their own names. */
  entrants: (Partial<Entrant> & { program: Program })[];
  /** The source of Java's runtime, if a program needs it. */
  javaRuntime?: string;
}

export type Request =
  /** `traceable` loads the species so that `trace` can work, which slows them. */
  | { kind: "prepare"; cast: Cast; traceable?: boolean }
  | { kind: "command"; command: Command; trace?: boolean }
  | { kind: "listChecks"; checks?: Program; species?: string[] }
  | { kind: "runCheck"; index: number };

/** Why a request failed: a `problem` in the code, or else a wrong option or call. */
export interface Failure {
  message: string;
  problem?: Problem;
  option?: string;
  example?: string;
}

export type Message =
  | { kind: "outcome"; value?: unknown; failure?: Failure }
  /** The species were loaded afresh, so what they printed is about to be printed again. */
  | { kind: "loaded" }
  | { kind: "printed"; text: string; step: number }
  | { kind: "calling"; culprit: Culprit };
