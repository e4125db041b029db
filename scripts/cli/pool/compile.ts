import process from "node:process";
import { firstError, formatProblem, type Program } from "../../../engine/languages/program.ts";
import { Progress } from "../output/progress.ts";
import { printable } from "../output/text.ts";
import type { Job } from "../sandbox/protocol.ts";
import type { Submission } from "../submissions/read.ts";
import type { Pool, Task } from "./pool.ts";

/** Files to compile together, or the reason that there are none. */
export type Source = Pick<Job<"compile">, "files" | "as"> & { fault?: string };

/** A program that can run, or why there is none: a line for each error, if the compiler got that far. */
export type Compiled = { program: Program; fault?: undefined } | { program?: Program; fault: string };

/** Compiles each source apart. */
export async function compileAll(pool: Pool, rules: string, sources: Source[]): Promise<Compiled[]> {
  const results = sources.map(({ fault = "" }): Compiled => ({ fault }));
  const progress = new Progress("compiled", sources.length);
  const tasks = sources.map(({ files, as, fault }, i): Task<"compile"> => ({
    job: { kind: "compile", files, rules, as },
    wanted: () => !fault,
    done(program) {
      const errors = program.problems.filter(({ severity }) => severity === "error");
      results[i] = firstError(program) ? { program, fault: errors.map(formatProblem).join("\n") } : { program };
      const unreadable = results[i].fault && files.find(({ text }) => text.includes("\0"));
      if (unreadable && program.language === "java") {
        results[i].fault += `\n${unreadable.name} is not plain text. Save the file as UTF-8.`;
      }
      progress.advance();
    },
    stopped: () => results[i] = { fault: "The code is too large or too deeply nested to compile." },
  }));
  await pool.perform(tasks, tasks.length > 16 ? 4 : 1).finally(() => progress.clear());
  return results;
}

/** Compiles each as a project. Java's warnings go to standard error, as they tell where a run may differ from Java. */
export async function compileSubmissions(pool: Pool, rules: string, submissions: Submission[]): Promise<Compiled[]> {
  const compiled = await compileAll(pool, rules, submissions.map((each) => ({ ...each, as: "project" })));
  compiled.forEach(({ program, fault }, i) => {
    if (fault !== undefined || program.language !== "java") return;
    for (const problem of program.problems) {
      process.stderr.write(`warning: ${printable(`${submissions[i].name}: ${formatProblem(problem)}`)}\n`);
    }
  });
  return compiled;
}
