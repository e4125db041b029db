import assert from "node:assert/strict";
import { compile, formatProblem } from "../../../../engine/languages/mod.ts";
import { explain, load } from "../../../../engine/classroom/sandbox/mod.ts";
import { compileJava } from "../../../../engine/languages/java/mod.ts";
import { createJavaRuntime } from "../../../../engine/languages/java/runtime/mod.ts";
import { worlds } from "../../../../engine/mod.ts";

/** The Java files of a folder, given from the project's root. */
export function readFolder(path) {
  const folder = new URL(`../../../${path}/`, import.meta.url);
  return [...Deno.readDirSync(folder)].map(({ name }) => name).filter((name) => name.endsWith(".java")).sort()
    .map((name) => ({ name, text: Deno.readTextFileSync(new URL(name, folder)) }));
}

/** Compiles files, given as an object from name to text or as a list, and expects no error. */
export function compiled(files, rules) {
  const list = Array.isArray(files) ? files : Object.entries(files).map(([name, text]) => ({ name, text }));
  const program = compile(list, rules, { java: compileJava });
  assert.deepEqual(program.problems.filter(({ severity }) => severity === "error").map(formatProblem), []);
  return program;
}

/** A world with the program's species, loaded in the sandbox. What they print gathers in `printed`. */
export function start(program, options) {
  const printed = [], seed = options.seed ?? 1;
  const species = load(program, { seed, java: createJavaRuntime, print: (line) => printed.push(line), maxLines: 1e6 });
  return Object.assign(new worlds[program.rules]({ ...options, seed, species }), { printed, species });
}

/** The problem with which the work stops. */
export function failureOf(program, work) {
  try {
    work();
  } catch (error) {
    return explain(error, program);
  }
  assert.fail("nothing went wrong");
}

/** What a program's `main` prints, when a critter's constructor calls it. */
export function outputOf({ name, text }) {
  const runner = `public class Runner extends Critter { public Runner() { ${name.replace(".java", "")}.main(null); } }`;
  const program = compiled({ [name]: text, "Runner.java": runner }, "kingdom");
  try {
    return start(program, { populations: { runner: 1 } }).printed;
  } catch (error) {
    assert.fail(formatProblem(explain(error, program)));
  }
}
