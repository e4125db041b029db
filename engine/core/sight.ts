// Looking along a line, and finding who touches whom.
import type { Kind } from "./agent.ts";
import { Bit, stepFrom } from "./board.ts";
import { refuseFacing } from "./directions.ts";
import { findKind, headcount, markOf } from "./kinds.ts";
import { settle, settleAgent } from "./moves.ts";
import { slotsOn } from "./neighbors.ts";
import { drawMarks, index } from "./occupancy.ts";
import type { Run } from "./run.ts";
import { MARGIN, NOWHERE } from "./sentinels.ts";

/** What is next to an agent, so many quarter turns from its front: 0 nobody, 1 a wall, 2 its own species, 3 another. */
export function lookAhead(run: Run, slot: number, quarters: number): number {
  if (!run.hasFacing) refuseFacing();
  const cell = stepFrom(run, run.cells[slot], (run.ways[slot] + quarters) & 3);
  const byte = run.bytes[cell];
  if (!(byte & Bit.Occupied)) return byte & Bit.Wall;
  return run.breeds[run.occupants[cell]] === run.breeds[slot] ? 2 : 3;
}

/** Whether one of a kind stands within `distance` cells from an agent in a way, before any wall. */
export function sees(run: Run, slot: number, way: number, kind: Kind, distance: number): boolean {
  const known = findKind(run, kind);
  // Once a kind has a mark, looking for it is quicker than counting it.
  if (known.mark === 0 && headcount(known) === 0) return false;
  const mark = markOf(run, known);
  if (mark === 0 || run.wraps || run.hasStaleMarks || run.moves !== undefined) {
    return seesCellByCell(run, slot, way, kind, distance);
  }
  const { bytes } = run;
  const cell = run.cells[slot];
  const offset = run.offsets[way];
  const mayBeThere = distance > MARGIN || (nextTen(bytes, cell, offset) & mark) !== 0;
  return mayBeThere && seesMark(bytes, cell, offset, mark, distance);
}

function seesMark(bytes: Uint8Array, cell: number, offset: number, mark: number, distance: number): boolean {
  for (let away = 1; away <= distance; away++) {
    const byte = bytes[cell + away * offset];
    if (byte & (mark | Bit.Wall)) return !(byte & Bit.Wall);
  }
  return false;
}

/**
 * All the bits of the next ten cells. Mostly nobody is there, walls or not. A loop that stops at the first wall would
 * be mispredicted for nearly everyone.
 */
function nextTen(bytes: Uint8Array, cell: number, offset: number): number {
  return nextFive(bytes, cell, offset) | nextFive(bytes, (cell + 5 * offset) | 0, offset);
}

function nextFive(bytes: Uint8Array, cell: number, offset: number): number {
  const third = (cell + Math.imul(3, offset)) | 0;
  return bytes[(cell + offset) | 0] | bytes[(third - offset) | 0] | bytes[third] | bytes[(third + offset) | 0] |
    bytes[(third + offset + offset) | 0];
}

function seesCellByCell(run: Run, slot: number, way: number, kind: Kind, distance: number): boolean {
  settleAgent(run, slot);
  const start = run.cells[slot];
  if (!run.isIndexed) index(run);
  let cell = stepFrom(run, start, way);
  for (let left = distance; left > 0 && cell !== start && !(run.bytes[cell] & Bit.Wall); left--) {
    settle(run, cell);
    if (run.bytes[cell] & Bit.Occupied && slotsOn(run, [cell], kind).length) return true;
    cell = stepFrom(run, cell, way);
  }
  return false;
}

/** The slots of those of a kind who are on or beside a cell where one of the `other` kind is, in order of id. */
export function touchingKind(run: Run, kind: Kind, other: Kind): number[] {
  const own = findKind(run, kind);
  const others = findKind(run, other);
  if (!headcount(own) || !headcount(others)) return [];
  const mark = markOf(run, others);
  if (mark === 0 || run.wraps || run.moves !== undefined || own.species.some(({ index }) => others.members[index])) {
    return touchingSlots(run, kind, (slot) => others.members[run.breeds[slot]] > 0);
  }
  if (run.hasStaleMarks) drawMarks(run);
  return touchingMark(run, own.members, mark);
}

function touchingMark({ length, cells, breeds, bytes, row }: Run, members: Uint8Array, mark: number): number[] {
  const slots: number[] = [];
  for (let slot = 0; slot < length; slot++) {
    const cell = cells[slot];
    if (cell === NOWHERE) continue;
    const near = bytes[cell] | bytes[cell - 1] | bytes[cell + 1] | bytes[cell - row] | bytes[cell + row];
    if (near & (mark * members[breeds[slot]])) slots.push(slot);
  }
  return slots;
}

/** The slots of those of a kind who are on or beside the cell of another agent that passes the test, in order of id. */
export function touchingSlots(run: Run, kind: Kind, test: (slot: number) => boolean): number[] {
  const found = new Set<number>();
  for (let slot = 0; slot < run.length; slot++) {
    if (run.cells[slot] === NOWHERE || !test(slot)) continue;
    settle(run, run.cells[slot]);
    const near = [0, 1, 2, 3, 4].map((way) => stepFrom(run, run.cells[slot], way));
    const open = near.filter((cell) => !(run.bytes[cell] & Bit.Wall));
    for (const other of slotsOn(run, open, kind)) if (other !== slot) found.add(other);
  }
  return [...found].sort((a, b) => a - b);
}
