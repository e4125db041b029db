// What can be done to a run from outside. Each checks all that it is given before it changes anything.
import { Bit, findCell, type Ground, xOf, yOf } from "./board.ts";
import type { Direction } from "./constants.ts";
import { checkOption } from "./description.ts";
import { facingWayOf } from "./directions.ts";
import { fail, oneOf, refuse, whole } from "./errors.ts";
import { Flag } from "./flag.ts";
import { drawCellWithout, setGroundBits } from "./ground.ts";
import { findLayer } from "./layers.ts";
import { create, dropTheDead, remove } from "./life.ts";
import { drawMarks, obstacles } from "./occupancy.ts";
import { copyPlacement, type Placement } from "./options.ts";
import { borrowTickets, sortSpread } from "./order.ts";
import { findSpecies, MAX_AGENTS, reserve } from "./population.ts";
import type { Run } from "./run.ts";
import { NOWHERE } from "./sentinels.ts";
import { strictOptions } from "./strict-options.ts";
import { beginDraws, drawBelow, Purpose } from "./turn.ts";

/** Something done to a world from outside, after the step that it names. */
export type Input =
  | [step: number, kind: "add", species: string, count: number]
  | [step: number, kind: "place", placement: Placement]
  | [step: number, kind: "setGround", x: number, y: number, ground: Ground]
  | [step: number, kind: "setLayer", layer: string, x: number, y: number, value: number]
  | [step: number, kind: "setOption", name: string, value: number]
  | [step: number, kind: "clear"];

const ACTIONS = { add, place, setGround, setLayer, setOption, clear };

export const INPUT_KINDS: readonly string[] = Object.keys(ACTIONS);

export function applyInput(run: Run, [, kind, ...args]: Input): void {
  Reflect.apply(ACTIONS[kind], undefined, [run, ...args]);
}

/** How many more agents fit. */
export function room({ isShared, openCells, alive }: Run): number {
  const places = isShared && openCells ? MAX_AGENTS : Math.min(MAX_AGENTS, openCells);
  return Math.max(0, places - alive);
}

export function makeRoom(run: Run, count: number, option: string): void {
  reserve(run, whole(option, count, 0, room(run), "to fit, the number of new agents"));
}

/** Puts agents on random free cells. They get their ids in reading order, so stepping walks through memory in order. */
export function add(run: Run, name: string, count: number): void {
  const species = findSpecies(run, name);
  makeRoom(run, count, "count");
  const cells = borrowTickets(run, count);
  drawFreeCells(run, cells, count);
  sortSpread(cells, count, run.bytes.length);
  for (let i = 0; i < count; i++) {
    const cell = cells[i] | 0;
    // A constructor may have put someone there since.
    const isTaken = run.bytes[cell] & obstacles(run);
    if (!isTaken || room(run)) create(run, species, isTaken ? drawCellWithout(run, obstacles(run)) : cell);
  }
  run.spareTickets = cells;
  species.isListed = true;
}

function drawFreeCells(run: Run, cells: Float64Array, count: number): void {
  const { bytes } = run;
  // Where people will outnumber the open cells, trying all cells at random could take for ever.
  const open = count > run.openCells ? listOpenCells(run) : undefined;
  for (let i = 0; i < count; i++) {
    beginDraws(run.nextId + i, Purpose.Place);
    const cell = open ? open[drawBelow(open.length)] : drawCellWithout(run, obstacles(run));
    if (!run.isShared) bytes[cell] |= Bit.Occupied;
    cells[i] = cell;
  }
  for (let i = 0; i < count && !run.isShared; i++) bytes[cells[i] | 0] &= ~Bit.Occupied;
}

function listOpenCells({ bytes }: Run): number[] {
  const open: number[] = [];
  for (let cell = 0; cell < bytes.length; cell++) if (!(bytes[cell] & Bit.Wall)) open.push(cell);
  return open;
}

/** Puts one agent on a chosen cell. */
export function place(run: Run, placement: Placement): void {
  const { species: name, x, y, args, facing } = copyPlacement(placement);
  const species = findSpecies(run, name, "place");
  const cell = findCell(run, x, y, "place");
  if (run.bytes[cell] & obstacles(run)) refuse("place", "a free cell", `${x},${y}`);
  const way = checkFacing(run, facing);
  makeRoom(run, 1, "place");
  create(run, species, cell, way, args);
}

/** The way of a newcomer's facing, if it was given one. */
export function checkFacing(run: Run, facing: Direction | undefined): number | undefined {
  if (facing === undefined) return undefined;
  return run.hasFacing ? facingWayOf(facing, "facing") : refuse("facing", "left out", facing);
}

function setGround(run: Run, x: number, y: number, ground: Ground): void {
  changeGround(run, findCell(run, x, y, "ground"), ground, true);
}

/** The ground that a cell's byte stands for. */
export function groundOf({ description }: Run, byte: number): Ground {
  return byte & Bit.Ground ? description.ground! : "open";
}

/** A wall needs an empty cell. One that is built during the run `isBarricade`, and is drawn as that. */
export function changeGround(run: Run, cell: number, ground: Ground, isBarricade: boolean): void {
  const own = run.description.ground;
  if (ground === "open") return setGroundBits(run, cell, 0);
  if (!own || ground !== own) oneOf("ground", ground, own ? ["open", own] : ["open"]);
  if (run.bytes[cell] & Bit.Ground) return;
  if (ground !== "wall") return setGroundBits(run, cell, Bit.Growth);
  if (run.hasStaleMarks) drawMarks(run);
  if (run.bytes[cell]) refuse("ground", "a free cell", `${xOf(run, cell)},${yOf(run, cell)}`, "a wall's place");
  setGroundBits(run, cell, isBarricade ? Bit.Wall | Bit.Growth : Bit.Wall);
}

function setLayer(run: Run, name: string, x: number, y: number, value: number): void {
  const { values, max } = findLayer(run.layers, name);
  values[findCell(run, x, y, "layer")] = whole("layer", value, 0, max, name);
}

function setOption(run: Run, name: string, value: number): void {
  const { options } = run.description;
  oneOf("option", name, Object.keys(options), "an option");
  if (options[name].fixed) fail(name, `${name} matters only at the start, so it cannot change during a run`);
  run.settings = strictOptions(run.description, { ...run.settings, [name]: checkOption(name, options[name], value) });
}

/** What follows is a new contest, so nobody keeps what they had won. */
function clear(run: Run): void {
  if (run.isShared) run.isIndexed = Flag.No;
  for (let slot = 0; slot < run.length; slot++) if (run.cells[slot] !== NOWHERE) remove(run, slot);
  dropTheDead(run);
  for (const species of run.species) Object.assign(species, { kills: 0, births: 0, points: 0, hasLived: false });
}
