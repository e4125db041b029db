import process from "node:process";
import { Command, CommanderError } from "commander";
import manifest from "../../package.json" with { type: "json" };
import type { Assets } from "./assets.ts";
import { defineAssignment } from "./assignment/command.ts";
import { describeError, exitStatusFor } from "./errors.ts";
import { defineGrade } from "./grade/command.ts";
import { printable } from "./output/text.ts";
import { checkVersion } from "./pool/deno.ts";
import { defineRun } from "./run/command.ts";
import { defineTournament } from "./tournament/command.ts";

const EPILOGUE = `
Examples:
  critter-world run --rules zoo --seed 1..100 --steps 500
  critter-world grade submissions/ --rules zoo --out grades/
  critter-world tournament submissions/ --rules zoo --seed 1..10 --out results/

Exit status: 0 when the command did its job (failing submissions included),
1 when it could not, 2 for a wrong call.`;

/** Does what the process's arguments ask, and exits with its status. */
export async function runCommand(assets: Assets): Promise<void> {
  // A reader such as `head` may leave early.
  process.stdout.on("error", (error: NodeJS.ErrnoException) => process.exit(error.code === "EPIPE" ? 0 : 1));
  const program = new Command("critter-world")
    .description("Experiments, grading and class tournaments for critter and zombie simulations.")
    .version(manifest.version)
    .addHelpText("after", EPILOGUE)
    .exitOverride();
  for (const define of [defineRun, defineAssignment, defineGrade, defineTournament]) define(program, assets);
  try {
    if ("Deno" in globalThis) checkVersion(Deno.version.deno);
    await program.parseAsync(process.argv.slice(2), { from: "user" });
  } catch (error) {
    process.exitCode = report(error);
  }
  // Left to wind down by itself after a large job, Deno can crash: it frees the heap under V8's background threads.
  for (const stream of [process.stdout, process.stderr]) await new Promise((flushed) => stream.write("", flushed));
  process.exit();
}

function report(error: unknown): number {
  if (error instanceof CommanderError) return error.exitCode && 2;
  const status = exitStatusFor(error);
  if (!status) throw error;
  process.stderr.write(`error: ${printable(describeError(error as Error))}\n`);
  return status;
}
