// What an executor and its sandboxes say to each other. All of it is plain data.
import type { Culprit, Problem, Program } from "../../languages/program/mod.ts";
import type { StopReason } from "../explain/mod.ts";
import type { Limits } from "./limits.ts";

/** A world: the name of a stock one, or the program that defines one. */
export type WorldSource = string | Program;

/** A kind of work for a sandbox, with the types of what it takes, gives, and tells on the way. */
export interface Job<Input, Result, News = never> {
  readonly name: string;
  /** Never set: it only carries the types. */
  readonly types?: { input: Input; result: Result; news: News };
}

/** How a sandbox is started. */
export interface Setup extends Limits {
  /** Whether this is a second try, which follows every call so as to name the culprit. That is slow. */
  isTraced: boolean;
}

export interface Request {
  job: string;
  /** Each program in it is replaced by its number. */
  input: unknown;
  /** The programs that this sandbox has not been sent before. They are numbered from 0 in order of arrival. */
  programs: Program[];
  /** How many printed lines to send back. */
  maxLines: number;
}

/** Somewhere in a job. */
export interface Place {
  /** The number of the program whose code it is. */
  program?: number;
  /** The seat of that program, in a match. */
  seat?: number;
  culprit?: Culprit;
  /** A line of the program's `code`. */
  line?: number;
}

/** Which limit was passed, and where. A first try does not know where. */
export interface Overrun extends Place {
  over: StopReason;
  /** Whether a second try could tell no more. */
  isCertain?: boolean;
}

/** Why a job cannot be done, when trying again would not help. */
export interface Refusal {
  message: string;
  /** Whether the settings are at fault, and not the code. */
  isUsage?: boolean;
  /** What is wrong in the code, and where. */
  problem?: Problem;
  /** The option at fault, and a right value for it. */
  option?: string;
  example?: string;
}

/** A job's last word. */
export type Ending =
  | { kind: "done"; result: unknown }
  | { kind: "refused"; refusal: Refusal }
  | { kind: "overrun"; overrun: Overrun };

export type Reply =
  | Ending
  | { kind: "printed"; text: string; step: number }
  /** The code was loaded afresh, so what it printed is about to be printed again. */
  | { kind: "cleared" }
  | { kind: "news"; news: unknown };

/** A place where users' code runs, which does requests in the order that they are sent. */
export interface Sandbox {
  send(requests: Request[]): void;
  /** Ends it at once, even in the middle of a loop. It says nothing more. */
  close(): void;
}

/** Hears a sandbox. One that had to be ended by force gives an `overrun` as its last reply. */
export interface SandboxListener {
  hear(reply: Reply): void;
  /** The sandbox did not start, or ended for a reason for which no code may be blamed. */
  fail(message: string): void;
}

/** All that differs between a browser and the command line: how a sandbox is started and ended. */
export interface Host {
  /** How many sandboxes may run at once. */
  readonly cores: number;
  /** The code that a sandbox runs. Results that were kept are valid as long as this is the same. */
  readonly code: string;
  start(setup: Setup, listener: SandboxListener): Sandbox;
}
