// What can be done to a run from outside. Each checks all that it is given before it changes anything.
import { FIRST_DIRECTION } from "./constants.ts";
import { choice, oneOf, refuse, whole } from "./errors.ts";
import { Bit, cellAt, drawCell, type Ground } from "./grid.ts";
import { create, isFree } from "./life.ts";
import { copyPlacement, type Placement } from "./options.ts";
import { sortSpread } from "./order.ts";
import { compact, MAX_AGENTS, remove, reserve, type Species } from "./population.ts";
import type { Run } from "./run.ts";
import { beginTurn, drawBelow, Purpose } from "./turn.ts";

/** Something done to a world from outside, after the step that it names. */
export type Input =
  | [step: number, kind: "add", species: string, count: number]
  | [step: number, kind: "place", placement: Placement]
  | [step: number, kind: "setGround", x: number, y: number, ground: Ground]
  | [step: number, kind: "setOption", name: string, value: number]
  | [step: number, kind: "setLayer", layer: string, x: number, y: number, value: number]
  | [step: number, kind: "clear"];

export const INPUTS = { add, place, setGround, setOption, clear } as Record<
  string,
  (run: Run, ...args: unknown[]) => void
>;

export function findSpecies({ species }: Run, name: string, option: string): Species {
  return species[oneOf(option, name?.toLowerCase?.() ?? name, species.map(({ name }) => name), "a species")];
}

/** The cell at (x, y), which must be in the world. */
export function findCell(run: Run, x: number, y: number, option: string): number {
  return cellAt(run, whole(option, x, 0, run.width - 1, "x"), whole(option, y, 0, run.height - 1, "y"));
}

/** How many more agents fit. */
export function room({ description, openCells, alive }: Run): number {
  return Math.max(0, Math.min(MAX_AGENTS, description.shared ? openCells * MAX_AGENTS : openCells) - alive);
}

export function makeRoom(run: Run, count: number, option: string): void {
  reserve(run, whole(option, count, 0, room(run), "to fit, the number of new agents"));
}

/** Puts agents on random free cells. They get their ids in reading order, so stepping walks through memory in order. */
export function add(run: Run, name: string, count: number): void {
  const species = findSpecies(run, name, "species"), open: number[] = [];
  makeRoom(run, count, "count");
  const cells = run.tickets;
  // Where people will outnumber the open cells, trying all cells at random could take for ever.
  if (count > run.openCells) run.ground.forEach((_, cell) => isFree(run, cell) && open.push(cell));
  for (let i = 0; i < count; i++) {
    beginTurn(0, run.nextId + i, Purpose.Place);
    cells[i] = open.length ? open[drawBelow(open.length)] : drawCell(run, isFree);
    if (run.occupants.length) run.ground[cells[i] | 0] |= Bit.Occupied;
  }
  sortSpread(cells, count, run.ground.length);
  for (let i = 0; i < count; i++) create(run, species, cells[i] | 0);
  species.listed = true;
}

/** Puts one agent on a chosen cell. */
export function place(run: Run, placement: Placement): void {
  const { species: name, x, y, args, facing } = copyPlacement(placement);
  const species = findSpecies(run, name, "place"), cell = findCell(run, x, y, "place");
  if (!isFree(run, cell)) refuse("place", "a free cell", `${x},${y}`);
  if (facing !== undefined && !run.description.facing) refuse("facing", "left out", facing);
  makeRoom(run, 1, "place");
  create(run, species, cell, facing === undefined ? facing : choice(facing, FIRST_DIRECTION, 4, "facing"), args);
}

function setGround(run: Run, x: number, y: number, kind: Ground): void {
  const cell = findCell(run, x, y, "ground"), { ground: special } = run.description, old = run.ground[cell];
  const filled = oneOf("ground", kind, special ? ["open", special] : ["open"]);
  if (!filled === !(old & Bit.Ground)) return;
  if (kind === "wall" && old) refuse("ground", "a free cell", `${x},${y}`, "a wall's place");
  run.ground[cell] = old & ~Bit.Ground | (kind === "wall" ? Bit.Ground : filled * Bit.Growth);
  run.openCells += (old & Bit.Wall) - (run.ground[cell] & Bit.Wall);
}

function setOption(run: Run, name: string, value: number): void {
  oneOf("option", name, Object.keys(run.description.options));
  Object.assign(run, { options: { ...run.options, [name]: value } });
}

function clear(run: Run): void {
  for (let slot = 0; slot < run.length; slot++) if (run.cells[slot]) remove(run, slot);
  compact(run);
}
