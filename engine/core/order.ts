import type { Population } from "./population.ts";
import { keyed, Purpose } from "./turn.ts";

// A ticket is one number that sorts agents into turn order: 2 bits of tier, 27 of chance and 24 of slot.

/** The tickets of one tier span this much. */
export const TIER_SPAN = 2 ** 51;

/** An agent's place in this step's random order. A lower tier, from 0 to 3, goes first. */
export function ticket(slot: number, id: number, tier: number): number {
  return (tier << 27 | keyed(id, Purpose.Order) >>> 5) * 2 ** 24 + slot;
}

/** The slot that a ticket was given to. */
export function holder(ticket: number): number {
  return ticket & 2 ** 24 - 1;
}

/** The tickets of everyone alive, in turn order. */
export function orderEveryone({ length, cells, ids }: Population): number[] {
  const tickets = [];
  for (let slot = 0; slot < length; slot++) if (cells[slot]) tickets.push(ticket(slot, ids[slot], 0));
  return sortSpread(tickets, TIER_SPAN);
}

/** Scratch space for the many short sorts. */
const SHORT = 4096, shortStarts = new Int32Array(2 * SHORT), shortCopy = new Float64Array(SHORT);

/** Sorts numbers below `limit` in place, in linear time if they are evenly spread. */
export function sortSpread(values: number[], limit: number): number[] {
  const count = values.length, buckets = 2 * count, scale = (buckets - 1) / limit;
  const starts = count > SHORT ? new Int32Array(buckets) : shortStarts;
  const copy = count > SHORT ? new Float64Array(count) : shortCopy;
  let crowding = 0;
  for (let i = 0; i < buckets; i++) starts[i] = 0;
  for (let i = 0; i < count; i++) crowding |= starts[values[i] * scale | 0]++;
  // Insertion into crowded buckets would take quadratic time.
  if (crowding > 63) return values.sort((a, b) => a - b);
  for (let i = 0, sum = 0; i < buckets; i++) starts[i] = sum = sum + starts[i] | 0;
  for (let i = 0; i < count; i++) copy[--starts[values[i] * scale | 0]] = values[i];
  for (let i = 0; i < count; i++) {
    let j = i;
    while (j && values[j - 1] > copy[i]) values[j] = values[--j];
    values[j] = copy[i];
  }
  return values;
}
