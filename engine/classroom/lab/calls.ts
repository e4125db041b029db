import type { Start } from "../../text/mod.ts";
import type { Job } from "../executor/mod.ts";
import type { Lineup } from "../jobs/mod.ts";

export interface CallsInput {
  lineup: Lineup;
  /** The run, with its seed and inputs. */
  start: Start;
  /** The agent, and the last step to tell of. */
  id: number;
  step: number;
}

/** One call that the rules made to an agent, as text. */
export interface LoggedCall {
  step: number;
  /** Such as `fight("L")`. */
  call: string;
  /** What it asked of its world meanwhile, and what it printed, in order. */
  notes: CallNote[];
  /** Empty if it returned nothing. */
  answer: string;
}

export type CallNote = { sensed: string; answer: string } | { printed: string };

/** Runs a world again up to a step, and answers with one agent's last calls, the latest last. */
export const CALLS: Job<CallsInput, LoggedCall[]> = { name: "calls" };
