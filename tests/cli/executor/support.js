// The executor with its Deno host and the built sandbox, without the commands around them.
import assert from "node:assert/strict";
import { Executor } from "../../../engine/classroom/executor/mod.ts";
import { compileAll, compileWorld, knownStockWorld } from "../../../engine/classroom/jobs/mod.ts";
import { defaultConditions, enter, hold } from "../../../engine/classroom/tournament/mod.ts";
import { DenoHost } from "../../../scripts/cli/pool/host.ts";
import { root } from "../../../scripts/paths.ts";
import { byName } from "../support.js";

export const SCRIPT = root("dist", "cli-sandbox.js");
export const ARENA = knownStockWorld("arena");

export const filesOf = (texts) => Object.entries(texts).map(([name, text]) => ({ name, text }));

/** A test with an executor, whose `starts` lists how each of its sandboxes was set up. */
export function testExecutor(name, { cores = 2, seconds = 2, megabytes = 512 }, body) {
  Deno.test({ name, sanitizeOps: false, sanitizeResources: false }, async () => {
    const deno = new DenoHost(SCRIPT, cores);
    const starts = [];
    const start = (setup, listener) => {
      starts.push(setup);
      return deno.start(setup, listener);
    };
    const executor = new Executor({ cores, code: "", start }, { seconds, megabytes });
    try {
      await body(executor, starts);
    } finally {
      executor.close();
    }
  });
}

export async function programOf(executor, world, texts, as = "files") {
  const [{ program, fault }] = await compileAll(executor, world, [{ files: filesOf(texts), as }]);
  assert.equal(fault, undefined);
  return program;
}

export function worldOf(executor, text) {
  return compileWorld(executor, filesOf({ "world.js": text }));
}

/** Holds a short tournament among files, each named after its submission. `rows` are the standings by name. */
export async function tournament(executor, entries, { world = ARENA, size = 16, steps = 40, count, ...options } = {}) {
  const submissions = filesOf(entries).map((file) => ({
    name: file.name.replace(/\.\w+$/, ""),
    files: [file],
    spare: [],
    notes: [],
  }));
  const field = await enter(executor, world, submissions);
  const conditions = defaultConditions(world, { options: { width: size, height: size }, steps, count });
  const results = await hold(executor, field, conditions, { seeds: [1], ...options });
  return { ...results, rows: byName(results.standings) };
}
