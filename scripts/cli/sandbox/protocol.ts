// What the command and its sandbox say to each other.
import type { CheckResult, Culprit, Program, SourceFile } from "../../../engine/languages/program.ts";
import type { Conditions, Outcome, Seed } from "../../../engine/classroom/tournament/match.ts";
import type { RunPlan, RunResult } from "../run/simulate.ts";

/** What one process may use. */
export interface Limits {
  /** The processor time that each program may use in a lap: see `Guard`. */
  seconds: number;
  megabytes: number;
}

/** The sandbox's one argument. */
export interface Setup extends Limits {
  /** Report whose code is running, which is slow. */
  traced: boolean;
}

/** A check that had to be stopped, by its position in the list. */
export interface StoppedCheck {
  check: number;
  message: string;
  /** It was the top level that looped, so no later check can pass. */
  hopeless: boolean;
}

/** Each kind of job: what it takes besides its programs, and what it gives. */
export interface Jobs {
  compile: { takes: { files: SourceFile[]; rules: string; as: "files" | "project" | "checks" }; gives: Program };
  run: { takes: { plan: RunPlan }; gives: RunResult };
  /** The programs are the submission and, perhaps, an instructor's checks. */
  check: { takes: { species?: string[]; stopped: StoppedCheck[] }; gives: CheckResult[] };
  /** A program and a species for each seat. */
  match: { takes: { conditions: Conditions; seed: Seed; species: string[] }; gives: Outcome };
}

export type Kind = keyof Jobs;
export type Job<Of extends Kind = Kind> = { kind: Of } & Jobs[Of]["takes"];

/** A program that was sent before is given by its number, from 0 in order of arrival. */
export interface Request {
  job: Job;
  programs: (Program | number)[];
}

/** Somewhere in a job: the position of a program, what of it was running, and in which check. */
export interface Place {
  side: number;
  culprit?: Culprit;
  check?: number;
}

export type Reply =
  | { done: unknown }
  /** The job cannot be done, and trying again would not help. */
  | { failed: string; isUsage: boolean }
  | { line: string }
  | { steps: number }
  /** Traced only: a place that was not seen before. Places are numbered from 0 in order of arrival. */
  | { place: Place }
  /** Traced only: another side's code is about to run, at this place, with this much memory in use. */
  | { handover: number; rss: number };

/** The watchdog's last words, which follow `STOP_MARK` on standard error. */
export interface Overrun {
  over: "time" | "memory";
  place?: number;
  /** It came between two calls of a user's code. */
  between?: boolean;
  rss: number;
}

/** All of Deno's permissions. The sandbox is denied each, and will not start if it has one. */
export const PERMISSIONS = ["read", "write", "net", "env", "sys", "run", "ffi", "import"] as const;

export const STOP_MARK = "overrun: ";
