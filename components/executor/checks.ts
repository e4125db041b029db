import { describeWorld } from "../../engine/languages/names.ts";
import type { Program } from "../../engine/languages/program.ts";
import type { CheckReport } from "../critter-lab/desk.ts";
import { toCheckList, toCheckResult } from "./data.ts";
import type { Cast, Failure } from "./protocol.ts";
import { stopped } from "./runner.ts";
import { Sandbox, Silence } from "./sandbox.ts";

/** The milliseconds that one check may take. An endless loop is stopped much sooner, by its guard. */
const CHECK_LIMIT = 5000;

/** Fills in a report, check by check, in a sandbox of its own, so that the world plays on. */
export async function runChecks(
  cast: Cast,
  checks: Program | undefined,
  report: CheckReport,
  onProgress: () => void,
): Promise<void> {
  const sandbox = Sandbox.take(), { results } = report;
  try {
    await sandbox.prepare(cast);
    const list = toCheckList(await sandbox.request({ kind: "listChecks", checks }, CHECK_LIMIT));
    let stop: Failure | undefined;
    if (!list.length) {
      const species = Object.keys(describeWorld(cast.entrants[0].program.rules).species);
      const all = toCheckList(await sandbox.request({ kind: "listChecks", species }, CHECK_LIMIT));
      report.checkable = [...new Set(all.map(({ species }) => species))];
    }
    report.total = list.length;
    for (const [index, listed] of list.entries()) {
      try {
        if (stop) results.push({ ...listed, message: "Not checked, as the code had to be stopped." });
        else results.push(toCheckResult(await sandbox.request({ kind: "runCheck", index }, CHECK_LIMIT)));
      } catch (error) {
        stop = error instanceof Silence ? stopped(cast) : error as Failure;
        results.push({ ...listed, message: stop.message, problem: stop.problem });
      }
      onProgress();
    }
  } finally {
    sandbox.release();
  }
}
