import { Bit, cellAt } from "./board.ts";
import type { Description } from "./description.ts";
import { whole } from "./errors.ts";
import { Grid } from "./grid.ts";
import { setGroundBits } from "./ground.ts";
import { host } from "./hosting.ts";
import { add, makeRoom, place, room } from "./inputs.ts";
import type { Options } from "./options.ts";
import { findSpecies, MAX_AGENTS } from "./population.ts";
import { randomArgument } from "./random.ts";
import type { Rulebook } from "./rules.ts";
import { createRun, type Run } from "./run.ts";
import { Purpose, turn } from "./turn.ts";

/** The default population of a species that the definition does not count. */
export const USUAL_COUNT = 25;

/** Builds a run as it stands at step 0. Default populations are written into `options`, for the record. */
export function start(description: Description, rules: Rulebook, options: Options): Run {
  const run = createRun(description, options);
  const grid = attachRules(run, rules);
  const { landscape, setup } = rules;
  if (options.map) layMap(run, options.map);
  else host(run, "landscape", () => landscape?.(grid));
  host(run, "", () => populate(run, options));
  host(run, "setup", () => {
    turn.draws = Purpose.Setup;
    setup?.(grid);
  });
  return run;
}

function attachRules(run: Run, rules: Rulebook): Grid {
  const grid = new Grid(run, rules);
  const { born, argument } = rules;
  run.grid = grid;
  run.born = born && ((agent) => {
    turn.rule = "born";
    born(grid, agent);
  });
  if (argument) run.drawArgument = (type) => argument(grid, type) ?? randomArgument(type);
  return grid;
}

function layMap(run: Run, rows: readonly string[]): void {
  rows.forEach((row, y) => {
    for (let x = 0; x < run.width; x++) {
      if (row[x] !== ".") setGroundBits(run, cellAt(run, x, y), row[x] === "#" ? Bit.Wall : Bit.Growth);
    }
  });
}

function populate(run: Run, options: Options): void {
  for (const placement of options.place ?? []) place(run, placement);
  options.populations ??= defaultPopulations(run);
  // By the species' index, which is their order of name.
  const counts: number[] = [];
  for (const [name, count] of Object.entries(options.populations)) {
    const { index } = findSpecies(run, name, "populations");
    counts[index] = (counts[index] ?? 0) + whole("populations", count, 0, MAX_AGENTS, `the count of ${name}`);
  }
  makeRoom(run, counts.reduce((sum, count) => sum + count, 0), "populations");
  counts.forEach((count, index) => add(run, run.species[index].name, count));
}

function defaultPopulations(run: Run): Record<string, number> {
  const { populations, width, height, species: own } = run.description;
  const usual = new Map(Object.entries(populations));
  const wanted = run.species.filter(({ name, Class }) => usual.get(name) || own[name] !== Class);
  const counts = new Map<string, number>();
  let left = room(run);
  wanted.forEach(({ name }, index) => {
    const scaled = usual.has(name)
      ? Math.round(usual.get(name)! * run.width * run.height / width / height)
      : USUAL_COUNT;
    const waiting = wanted.length - index - 1;
    const count = Math.min(left, Math.max(1, Math.min(scaled, left - waiting)));
    counts.set(name, count);
    left -= count;
  });
  return Object.fromEntries(counts);
}
