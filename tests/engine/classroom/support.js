// Importing the sandbox locks down the realm of the test file that uses it. Each test file has its own.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { compile, LANGUAGES, loadLanguages, loadRuntime, stockTarget } from "../../../engine/languages/mod.ts";
import { explain, load, useRuntime } from "../../../engine/classroom/sandbox/mod.ts";
import { worlds } from "../../../engine/mod.ts";

await loadLanguages();
for (const { name } of LANGUAGES) {
  const createRuntime = await loadRuntime(name);
  if (createRuntime) useRuntime(name, createRuntime);
}

export function fixture(path) {
  return readFileSync(new URL(`fixtures/${path}`, import.meta.url), "utf8");
}

/** `source` is one file's text, or an object from file name to text. */
export function filesOf(source) {
  return Object.entries(typeof source === "string" ? { "Main.js": source } : source).map(([name, text]) => ({
    name,
    text,
  }));
}

/** Compiles what must compile. */
export function programOf(source, rules = "forage", options) {
  const program = compile(filesOf(source), stockTarget(rules), options);
  assert.deepEqual(program.problems, []);
  return program;
}

/** A world of the program's species, two of each. */
export function worldOf(program, { seed = 1, ...options } = {}) {
  const populations = Object.fromEntries(program.species.map((name) => [name, 2]));
  return new worlds[program.rules]({ seed, populations, species: load(program, { seed, ...options }) });
}

/** What the program prints as it loads and takes some steps. */
export function printedBy(program, { steps = 0, ...options } = {}) {
  const lines = [];
  worldOf(program, { ...options, print: (line) => lines.push(line) }).step(steps);
  return lines;
}

/** The first problem of a source, whether it shows in compiling, loading or running. */
export function problemOf(source, rules = "forage") {
  const program = compile(filesOf(source), stockTarget(rules));
  if (program.problems.length) return program.problems[0];
  try {
    worldOf(program).step(5);
  } catch (thrown) {
    return explain(thrown, program);
  }
  assert.fail("nothing went wrong");
}
