// Looking along a line, and finding who touches whom.
import type { Kind } from "./agent.ts";
import { Bit, MARGIN, NOWHERE, stepFrom } from "./board.ts";
import { findKind, headcount, markOf } from "./kinds.ts";
import { settle } from "./moves.ts";
import { slotsOn } from "./neighbors.ts";
import { drawMarks, index } from "./occupancy.ts";
import type { Run } from "./run.ts";

/** Whether one of a kind stands within `distance` cells from this one in a way, before any wall. */
export function sees(run: Run, cell: number, way: number, kind: Kind, distance: number): boolean {
  const mark = markOf(run, findKind(run, kind));
  if (!mark || run.wraps || run.hasStaleMarks || run.moves) return seesCellByCell(run, cell, way, kind, distance);
  const { bytes } = run;
  const offset = run.offsets[way];
  if (distance <= MARGIN && !(nextTen(bytes, cell, offset) & mark)) return false;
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
  let bits = 0;
  let ahead = cell;
  for (let pair = 0; pair < MARGIN / 2; pair++) {
    bits |= bytes[(ahead + offset) | 0];
    ahead = (ahead + offset + offset) | 0;
    bits |= bytes[ahead];
  }
  return bits;
}

function seesCellByCell(run: Run, start: number, way: number, kind: Kind, distance: number): boolean {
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
  if (!mark || run.wraps || run.moves || own.species.some(({ index }) => others.members[index])) {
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
