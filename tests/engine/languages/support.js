// Loading a program locks down the realm of the test file that does it. Each test file has its own.
import assert from "node:assert/strict";
import { explain, openWorld, useRuntime } from "../../../engine/classroom/sandbox/mod.ts";
import * as languages from "../../../engine/languages/mod.ts";

await languages.loadLanguages();
for (const { name } of languages.LANGUAGES) {
  const createRuntime = await languages.loadRuntime(name);
  if (createRuntime) useRuntime(name, createRuntime);
}

/** Files as a list, from a list or from an object of texts by name. */
export function listed(files) {
  return Array.isArray(files) ? files : Object.entries(files).map(([name, text]) => ({ name, text }));
}

/** The code files of a folder, given from the project's root. */
export function readFolder(path) {
  const folder = new URL(`../../../${path}/`, import.meta.url);
  const names = [...Deno.readDirSync(folder)].map(({ name }) => name).filter(languages.dialectOf).sort();
  return names.map((name) => ({ name, text: Deno.readTextFileSync(new URL(name, folder)) }));
}

/** A stock world's name, or a program that defines a world, as a target. */
export function targetFor(world) {
  return openWorld(world, { seed: 1 }).target;
}

export function compileFor(files, world, options) {
  return languages.compile(
    listed(files),
    typeof world === "string" ? languages.stockTarget(world) : targetFor(world),
    options,
  );
}

export function withoutErrors(program) {
  assert.deepEqual(program.problems.filter(({ severity }) => severity === "error").map(languages.formatProblem), []);
  return program;
}

/** Compiles what must compile. */
export function compiled(files, world, options) {
  return withoutErrors(compileFor(files, world, options));
}

export function compiledWorld(files, options) {
  return withoutErrors(languages.compileWorld(listed(files), options));
}

/**
 * A run with a program's species, in its stock world or in `world`; or of the world that the program defines. What the
 * code prints gathers in `printed`.
 */
export function start(program, { world, isCheck, seed = 1, ...options } = {}) {
  const printed = [];
  const print = (line) => printed.push(line);
  const opened = openWorld(world ?? (program.definesWorld ? program : program.rules), { seed, print });
  const species = program.definesWorld ? opened.species : opened.load(program, { print, isCheck });
  return Object.assign(new opened.World({ ...options, seed, species }), { printed, species });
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
