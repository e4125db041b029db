import type { Description } from "./description.ts";
import { whole } from "./errors.ts";
import { Bit, cellAt } from "./grid.ts";
import { add, findSpecies, makeRoom, place, room } from "./inputs.ts";
import type { Options } from "./options.ts";
import { MAX_AGENTS } from "./population.ts";
import { createRun, host, type Run } from "./run.ts";

const OWN_SPECIES_COUNT = 25;

/** Builds a run as it stands at step 0. */
export function start(description: Description, options: Options): Run {
  const run = createRun(description, options);
  host(run, () => {
    options.map?.forEach((row, y) => {
      for (let x = 0; x < run.width; x++) {
        if (row[x] === "#") run.openCells--;
        if (row[x] !== ".") run.ground[cellAt(run, x, y)] = row[x] === "#" ? Bit.Wall : Bit.Growth;
      }
    });
    if (!options.map) description.landscape?.(run);
    for (const placement of options.place ?? []) place(run, placement);
    const counts: number[] = [];
    for (const [name, count] of Object.entries(options.populations ??= defaultPopulations(run))) {
      const { index } = findSpecies(run, name, "populations");
      counts[index] = (counts[index] ?? 0) + whole("populations", count, 0, MAX_AGENTS, `the count of ${name}`);
    }
    makeRoom(run, counts.reduce((sum, count) => sum + count, 0), "populations");
    counts.forEach((count, index) => add(run, run.species[index].name, count));
  });
  return run;
}

function defaultPopulations(run: Run): Record<string, number> {
  const { populations, width, height, species: stock } = run.description, counts: Record<string, number> = {};
  const wanted = run.species.filter(({ name, Class }) => populations[name] || stock[name] !== Class);
  let left = room(run), waiting = wanted.length;
  for (const { name } of wanted) {
    const scaled = Math.round(populations[name] * run.width * run.height / width / height);
    // Leave a cell for each species that is still waiting.
    const count = Math.min(scaled >= 0 ? scaled : OWN_SPECIES_COUNT, left - --waiting);
    left -= counts[name] = Math.min(left, Math.max(1, count));
  }
  return counts;
}
