// How agents enter a run from outside: the options at the start, and the inputs later.
import { FIRST_DIRECTION } from "./constants.ts";
import { choice, refuse, refuseName, whole } from "./errors.ts";
import { Bit } from "./grid.ts";
import type { Placement, Setup } from "./options.ts";
import { MAX_AGENTS } from "./population.ts";
import type { Simulation } from "./simulation.ts";
import { Sorter } from "./sorter.ts";
import type { Species } from "./species.ts";
import { beginTurn, drawBelow, Purpose } from "./turn.ts";

/** A crowd this large gets its ids in reading order, so that stepping walks through memory in order. */
const CROWD = 256;
const OWN_SPECIES_COUNT = 25;

/** Builds a run as it stands at step 0. */
export function start(setup: Setup): Simulation {
  const run = new setup.description.Simulation(setup), { map, place: placements = [] } = setup.options;
  run.host(() => {
    if (map) lay(run, map);
    else run.landscape();
    for (const placement of placements) place(run, placement);
    const populations = setup.options.populations ??= defaultPopulations(run);
    const counts: number[] = [];
    let total = 0;
    for (const [name, count] of Object.entries(populations)) {
      const { index } = findSpecies(run, name, "populations");
      counts[index] = (counts[index] ?? 0) + whole("populations", count, 0, MAX_AGENTS, `the count of ${name}`);
      total += count;
    }
    checkRoom(run, total, "populations");
    counts.forEach((count, index) => scatter(run, run.population.species[index], count));
  });
  return run;
}

function lay(run: Simulation, map: string[]): void {
  map.forEach((row, y) => {
    for (let x = 0; x < row.length; x++) {
      if (row[x] === "#") run.openCells--;
      if (row[x] !== ".") run.grid.ground[run.grid.cellAt(x, y)] = row[x] === "#" ? Bit.Wall : Bit.Growth;
    }
  });
}

function defaultPopulations(run: Simulation): Record<string, number> {
  const { description: { populations, width, height, species: stock }, classes } = run.setup;
  const scale = run.grid.width * run.grid.height / (width * height);
  const wanted = classes.filter(([name, Class]) => Object.hasOwn(populations, name) || stock[name] !== Class);
  let left = room(run);
  return Object.fromEntries(wanted.map(([name], i) => {
    const wish = Object.hasOwn(populations, name) ? Math.round(populations[name] * scale) : OWN_SPECIES_COUNT;
    const count = Math.min(left, Math.max(1, Math.min(wish, left - (wanted.length - 1 - i))));
    left -= count;
    return [name, count];
  }));
}

export function findSpecies({ population: { species } }: Simulation, name: unknown, option: string): Species {
  const lower = typeof name === "string" && name.toLowerCase();
  return species.find((each) => each.name === lower) ??
    refuseName(option, "species", name, species.map((each) => each.name));
}

/** The cell at (x, y), which must be in the world. */
export function findCell({ grid }: Simulation, x: unknown, y: unknown, option: string): number {
  return grid.cellAt(whole(option, x, 0, grid.width - 1, "x"), whole(option, y, 0, grid.height - 1, "y"));
}

/** How many more agents fit. */
function room({ setup, openCells, population }: Simulation): number {
  const most = setup.description.shared && openCells ? MAX_AGENTS : Math.min(MAX_AGENTS, openCells);
  return Math.max(0, most - population.alive);
}

export function checkRoom(run: Simulation, count: number, option: string): void {
  const most = room(run);
  if (count > most) refuse(option, `at most ${most} to fit in this world`, count, "the number of new agents");
  run.population.reserve(count);
}

/** Puts one agent on a chosen cell, and returns its id. */
export function place(run: Simulation, { species: name, x, y, args, facing }: Placement): number {
  const species = findSpecies(run, name, "place"), cell = findCell(run, x, y, "place");
  if (!run.isFree(cell)) refuse("place", "a free cell", `${x},${y}`);
  if (facing !== undefined && !run.setup.description.facing) refuse("place", "left out here", facing, "facing");
  const way = facing === undefined ? facing : choice(facing, FIRST_DIRECTION, 4, "facing");
  checkRoom(run, 1, "place");
  const slot = run.create(species, cell, args, way);
  species.listed = true;
  return run.population.ids[slot];
}

/** Puts agents on random free cells. There must be room. */
export function scatter(run: Simulation, species: Species, count: number): void {
  const { grid, population } = run, area = grid.width * grid.height;
  // Where people will outnumber the open cells, trying all cells at random could take for ever.
  const open: number[] = [];
  if (count > run.openCells) grid.ground.forEach((_, cell) => run.isFree(cell) && open.push(cell));
  const pick = (nth: number): number => {
    beginTurn(0, population.nextId + nth, Purpose.Place);
    if (open.length) return open[drawBelow(open.length)];
    for (;;) {
      const cell = grid.cellNumber(drawBelow(area));
      if (run.isFree(cell)) return cell;
    }
  };
  if (count < CROWD) { for (let i = 0; i < count; i++) run.create(species, pick(0)); }
  else {
    const sorter = new Sorter(), picked = sorter.reserve(count), { occupants } = population;
    const hold = (cell: number, mark: number): number => occupants.length && (occupants[cell] = mark);
    for (let i = 0; i < count; i++) hold(picked[i] = pick(i), 1);
    const cells = sorter.sort(count, grid.ground.length);
    for (let i = 0; i < count; i++) hold(cells[i] | 0, 0);
    for (let i = 0; i < count; i++) run.create(species, cells[i] | 0);
  }
  species.listed = true;
}
