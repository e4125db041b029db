/**
 * What does each job, inside a sandbox. `../compiling/` has the jobs that need the compilers.
 * @module
 */
import { CALLS } from "../../lab/mod.ts";
import { handle, type Handler } from "../../sandbox/mod.ts";
import { MATCH, RECORD_MATCH } from "../../tournament/mod.ts";
import { CHECK, DESCRIBE, OBSERVE, RECORD_RUN, RUN, SESSION } from "../mod.ts";
import { logCalls } from "./calls.ts";
import { check, observe } from "./checks.ts";
import { playMatch, recordMatch } from "./match.ts";
import { record } from "./record.ts";
import { run } from "./run.ts";
import { answerCommand } from "./session.ts";
import { describe } from "./world.ts";

export const HANDLERS: Handler[] = [
  handle(DESCRIBE, describe),
  handle(RUN, run),
  handle(RECORD_RUN, record),
  handle(SESSION, answerCommand),
  handle(CHECK, check),
  handle(OBSERVE, observe),
  handle(MATCH, playMatch),
  handle(RECORD_MATCH, recordMatch),
  handle(CALLS, logCalls),
];
