// The process in which users' code runs: Deno, with no permissions. It does the jobs on standard input, in order.
import { lockDown, type Program } from "../../../engine/classroom/sandbox/mod.ts";
import { describeError, Failure, isExpected } from "../errors.ts";
import { Guard } from "./guard.ts";
import { checkJob } from "./jobs/check.ts";
import { compileJob } from "./jobs/compile.ts";
import { matchJob } from "./jobs/match.ts";
import { runJob } from "./jobs/run.ts";
import { reply, requests } from "./pipes.ts";
import { PERMISSIONS, type Setup } from "./protocol.ts";
import { Watchdog } from "./watchdog.ts";

const JOBS = { compile: compileJob, run: runJob, check: checkJob, match: matchJob };

for (const name of PERMISSIONS) {
  if (Deno.permissions.querySync({ name }).state !== "denied") throw new Error(`"${name}" must be denied here`);
}
const setup: Setup = JSON.parse(Deno.args[0]), known: Program[] = [];
const watchdog = await Watchdog.start(setup.megabytes * 2 ** 20);
lockDown();
for (const request of requests()) {
  const programs = request.programs.map((each) => typeof each === "number" ? known[each] : known[known.push(each) - 1]);
  try {
    reply({ done: JOBS[request.job.kind](request.job as never, programs, new Guard(watchdog, setup)) });
  } catch (error) {
    if (!isExpected(error)) throw error;
    reply({ failed: describeError(error), isUsage: !(error instanceof Failure) });
  }
  watchdog.beginLap(Infinity);
}
Deno.exit();
