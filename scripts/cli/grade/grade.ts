import type { CheckResult, Program } from "../../../engine/languages/program.ts";
import { Failure } from "../errors.ts";
import { Progress } from "../output/progress.ts";
import { compileSubmissions } from "../pool/compile.ts";
import { describeStop } from "../pool/inquest.ts";
import type { Pool, Task } from "../pool/pool.ts";
import type { StoppedCheck } from "../sandbox/protocol.ts";
import type { Submission } from "../submissions/read.ts";

/** What is asked of every submission. */
export interface Assignment {
  rules: string;
  species?: string[];
  checks?: Program;
}

export interface Grade {
  submission: string;
  passed: boolean;
  /** Why it could not run at all, if it could not. */
  fault: string | null;
  checks: Omit<CheckResult, "problem">[];
}

export async function gradeAll(pool: Pool, submissions: Submission[], assignment: Assignment): Promise<Grade[]> {
  const { rules, species, checks } = assignment, grades: Grade[] = Array(submissions.length);
  const compiled = await compileSubmissions(pool, rules, submissions);
  const progress = new Progress("graded", submissions.length);

  function taskFor(i: number, stopped: StoppedCheck[]): Task<"check"> {
    // What cannot run is checked too, so that it fails the same checks that the others take.
    const { fault, program = unusable(rules, fault!) } = compiled[i];
    return {
      job: { kind: "check", species, stopped },
      programs: checks ? [program, checks] : [program],
      done(results) {
        grades[i] = conclude(submissions[i].name, results, fault);
        progress.advance();
      },
      stopped(stop) {
        const { check, culprit, between, over } = stop;
        if (check === undefined) throw new Failure(`the checks themselves ran out of ${over}`);
        const message = between && checks ? "The check itself ran for too long." : describeStop(program, stop);
        tasks.push(taskFor(i, [...stopped, { check, message, hopeless: !between && !culprit?.species }]));
      },
    };
  }

  const tasks = submissions.map((_, i) => taskFor(i, []));
  try {
    while (tasks.length) await pool.perform(tasks.splice(0));
  } finally {
    progress.clear();
  }
  return grades;
}

function unusable(rules: string, message: string): Program {
  return { rules, language: "script", code: "", species: [], origins: [], problems: [{ severity: "error", message }] };
}

function conclude(submission: string, results: CheckResult[], fault?: string): Grade {
  const checks = results.map(({ species, name, passed, message }) => ({ species, name, passed, message }));
  if (!checks.length) {
    fault ??= "It has none of the species that are checked.";
    checks.push({ species: "", name: "can be checked", passed: false, message: fault });
  }
  return { submission, passed: checks.every(({ passed }) => passed), fault: fault ?? null, checks };
}
