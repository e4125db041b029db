// Random order. A "ticket" is one number that sorts agents into it: 2 bits of tier, 27 of chance and 24 of slot.
import { mix } from "./hash.ts";
import { hoistFloats, hoistInts } from "./hoist.ts";
import type { Run } from "./run.ts";
import { SLOTS } from "./sentinels.ts";
import { keyed, Purpose } from "./turn.ts";

/** The tickets of one tier span this much. */
export const TIER_SPAN = 2 ** 51;

/** The purpose of the next random order in this step. */
export function nextShuffle(run: Run): number {
  return Purpose.Order + run.shuffles++;
}

/** The purpose of the agents' draws in the next pass over them in this step. */
export function nextPass(run: Run): number {
  const pass = run.passes++;
  return pass ? (1 << 28) | (mix(pass, 1) >>> 5) : Purpose.Choose;
}

/** An agent's place in a random order. A lower tier, from 0 to 3, goes first. */
export function ticket(slot: number, id: number, shuffle: number, tier: number): number {
  return ((tier << 27) | (keyed(id, shuffle) >>> 5)) * SLOTS + slot;
}

/** The slot that a ticket was given to. */
export function holder(ticket: number): number {
  return ticket & (SLOTS - 1);
}

const NO_TICKETS = new Float64Array(0);

/** Room for `count` tickets. Put it back in `spareTickets` afterwards; a pass within a pass gets room of its own. */
export function borrowTickets(run: Run, count: number): Float64Array {
  const spare = run.spareTickets;
  run.spareTickets = NO_TICKETS;
  return spare.length >= count ? spare : new Float64Array(Math.max(count, run.ids.length));
}

/** So few values need no buckets. */
const FEW = 8;
/** Up to this many values, all sorts share their scratch space. */
const SHORT_SORT = 16384;
const shortStarts = /* @__PURE__ */ new Int32Array(SHORT_SORT);
const shortCopy = /* @__PURE__ */ new Float64Array(SHORT_SORT);
/** Insertion into buckets as crowded as this would take quadratic time. */
const CROWDED = 64;

/** Sorts the first `count` values, all below `limit`, in linear time if they are evenly spread. */
export function sortSpread(values: Float64Array, count: number, limit: number): void {
  if (count <= FEW) return insertionSort(values, count);
  const starts = hoistInts(count > SHORT_SORT ? new Int32Array(count) : shortStarts.fill(0, 0, count));
  const copy = hoistFloats(count > SHORT_SORT ? new Float64Array(count) : shortCopy);
  const scale = (count - 1) / limit;
  let crowding = 0;
  hoistFloats(values);
  for (let i = 0; i < count; i++) {
    const value = values[i];
    copy[i] = value;
    crowding |= starts[(value * scale) | 0]++;
  }
  if (crowding >= CROWDED) {
    values.subarray(0, count).sort();
    return;
  }
  let sum = 0;
  for (let i = 0; i < count; i++) {
    sum = (sum + starts[i]) | 0;
    starts[i] = sum;
  }
  for (let i = 0; i < count; i++) {
    const value = copy[i];
    values[--starts[(value * scale) | 0]] = value;
  }
  insertionSort(values, count);
}

function insertionSort(values: Float64Array, count: number): void {
  for (let i = 1; i < count; i++) {
    const value = values[i];
    let place = i;
    for (; place > 0 && values[place - 1] > value; place--) values[place] = values[place - 1];
    values[place] = value;
  }
}
