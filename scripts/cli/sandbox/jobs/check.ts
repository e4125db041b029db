import {
  type CheckResult,
  explain,
  formatProblem,
  listChecks,
  type PendingCheck,
  type Program,
} from "../../../../engine/classroom/sandbox/mod.ts";
import { Failure, UsageError } from "../../errors.ts";
import type { Guard } from "../guard.ts";
import type { Job } from "../protocol.ts";

/** Runs a submission's checks, each a lap. A check that had to be stopped before takes the rest of its species along. */
export function checkJob(
  { species, stopped }: Job<"check">,
  [program, checks]: Program[],
  guard: Guard,
): CheckResult[] {
  let pending: PendingCheck[];
  try {
    pending = listChecks(program, { ...guard.optionsFor(0), checks, species });
  } catch (error) {
    if (!checks) throw error;
    throw new Failure(`the checks cannot be loaded: ${formatProblem(explain(error, checks))}`);
  }
  const unknown = species?.find((name) => !pending.some((check) => check.species === name));
  if (unknown) throw new UsageError(`--species names "${unknown}", for which there are no checks`);
  return pending.map(({ species, name, run }, index) => {
    const stop = stopped.find(({ check, hopeless }) =>
      check <= index && (hopeless || pending[check].species === species)
    );
    if (stop) {
      return { species, name, passed: false, message: (stop.check < index ? "Not checked. " : "") + stop.message };
    }
    guard.check = index;
    guard.beginLap();
    return run();
  });
}
