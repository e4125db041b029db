// Who stands where. A cell's byte has the marks of everyone on it, and `occupants` has one's slot.
//
// Where agents share cells, `cellmates` chains the others on. Keeping those chains would cost a crowd that walks
// together more than its walk, so they are built only once someone asks who is on a cell. Until then, an agent that
// leaves wipes its cell's marks, and they are stale until they are drawn again.
import { Bit } from "./board.ts";
import { Flag } from "./flag.ts";
import { speciesIn } from "./population.ts";
import type { Run } from "./run.ts";
import { NOBODY, NOWHERE } from "./sentinels.ts";

/** The bits that keep a newcomer off a cell. */
export function obstacles(run: Run): number {
  return run.isShared ? Bit.Wall : Bit.Wall | Bit.Occupied;
}

/** Puts an agent that is nowhere on a cell. */
export function enter(run: Run, slot: number, cell: number): void {
  if (run.isIndexed) {
    if (run.isShared) run.cellmates[slot] = firstOn(run, cell);
    run.occupants[cell] = slot;
  }
  run.bytes[cell] |= speciesIn(run, slot).marks;
  run.cells[slot] = cell;
}

/** Takes an agent off its cell. */
export function leave(run: Run, slot: number): void {
  const cell = run.cells[slot];
  run.bytes[cell] &= ~Bit.Tenants;
  run.cells[slot] = NOWHERE;
  if (run.isShared) keepCellmates(run, slot, cell);
}

function keepCellmates(run: Run, leaver: number, cell: number): void {
  if (!run.isIndexed) {
    run.hasStaleMarks = Flag.Yes;
    return;
  }
  for (let slot = run.occupants[cell]; slot !== NOBODY;) {
    const next = run.cellmates[slot];
    if (slot !== leaver) enter(run, slot, cell);
    slot = next;
  }
}

/** Moves an agent to a cell that is free for it. */
export function relocate(run: Run, slot: number, cell: number): void {
  if (run.isShared) return relocateAmongOthers(run, slot, cell);
  const { bytes, cells } = run;
  const marks = bytes[cells[slot]] & Bit.Tenants;
  bytes[cells[slot]] ^= marks;
  bytes[cell] |= marks;
  run.occupants[cell] = slot;
  cells[slot] = cell;
}

function relocateAmongOthers(run: Run, slot: number, cell: number): void {
  leave(run, slot);
  enter(run, slot, cell);
}

/** The slot of someone on a cell, or `NOBODY`. The run must be indexed. */
export function firstOn({ bytes, occupants }: Run, cell: number): number {
  return bytes[cell] & Bit.Occupied ? occupants[cell] : NOBODY;
}

/** The slots of everyone on a cell, in order of id. */
export function everyoneOn(run: Run, cell: number): number[] {
  if (!run.isIndexed) index(run);
  const slots: number[] = [];
  for (let slot = firstOn(run, cell); slot !== NOBODY; slot = run.isShared ? run.cellmates[slot] : NOBODY) {
    slots.push(slot);
  }
  return slots.length > 1 ? slots.sort((a, b) => a - b) : slots;
}

/** Builds the chains of a world where agents share cells. They are then kept up, with the marks, until a walk. */
export function index(run: Run): void {
  const { length, cells, bytes } = run;
  if (!run.occupants.length) run.occupants = new Int32Array(bytes.length);
  run.cellmates = new Array(length).fill(NOBODY);
  run.isIndexed = Flag.Yes;
  run.hasStaleMarks = Flag.No;
  for (let slot = 0; slot < length; slot++) bytes[cells[slot]] &= ~Bit.Tenants;
  for (let slot = 0; slot < length; slot++) if (cells[slot] !== NOWHERE) enter(run, slot, cells[slot]);
}

/** Sets everyone's marks on their cells. */
export function drawMarks(run: Run): void {
  const { length, cells, bytes, breeds, species } = run;
  for (let slot = 0; slot < length; slot++) bytes[cells[slot]] |= species[breeds[slot]].marks;
  bytes[NOWHERE] = Bit.Frame;
  run.hasStaleMarks = Flag.No;
}

/** Brings `occupants` up to date once the slots have changed. */
export function renumber(run: Run): void {
  const { length, cells, occupants } = run;
  if (run.isShared) run.isIndexed = Flag.No;
  else for (let slot = 0; slot < length; slot++) occupants[cells[slot]] = slot;
}
