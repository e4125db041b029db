import type { Recording } from "../../session/mod.ts";
import type { Start } from "../../text/mod.ts";
import type { Job } from "../executor/mod.ts";
import type { Lineup } from "./lineup.ts";

export interface RecordRunInput {
  lineup: Lineup;
  start: Start;
  steps: number;
}

/** Runs a world, and keeps what was seen. Give its answer to `checkRecording`. */
export const RECORD_RUN: Job<RecordRunInput, Recording> = { name: "record a run" };
