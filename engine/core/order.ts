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

/** Puts the tickets of everyone alive in `tickets`, in turn order, and returns their number. */
export function orderEveryone({ length, cells, ids, tickets }: Population): number {
  let count = 0;
  for (let slot = 0; slot < length; slot++) {
    tickets[count] = ticket(slot, ids[slot], 0);
    count += -cells[slot] >>> 31;
  }
  sortSpread(tickets, count, TIER_SPAN);
  return count;
}

/**
 * Call it before every 32nd turn. In a large world every turn would wait for memory, one after the other;
 * touching the next few agents in one loop lets those waits overlap.
 */
export function fetchAhead(population: Population, index: number, count: number): void {
  const { tickets, agents, cells, ids, kinds, ground, traits } = population;
  for (let i = index; count > SHORT && i < index + 32 && i < count; i++) {
    const slot = holder(tickets[i]);
    // Writing the result somewhere keeps the reads from being optimised away.
    shortStarts[0] ^= ground[cells[slot]] ^ ids[slot] ^ kinds[slot] ^ traits[0][slot] ^ traits[1][slot] ^
      +(typeof agents[slot] === "object");
  }
}

/** By halving: how many of the indexes below `length` pass a test that only the first few of them do. */
export function leading(length: number, test: (index: number) => boolean): number {
  let low = 0;
  while (low < length) {
    const middle = low + length >> 1;
    if (test(middle)) low = middle + 1;
    else length = middle;
  }
  return low;
}

// Scratch space for the many short sorts.
const SHORT = 16384, shortStarts = new Int32Array(2 * SHORT), shortCopy = new Float64Array(SHORT);

/** Sorts the first `count` values, all below `limit`, in linear time if they are evenly spread. */
export function sortSpread(values: Float64Array, count: number, limit: number): unknown {
  const buckets = 2 * count, scale = (buckets - 1) / limit;
  const starts = count > SHORT ? new Int32Array(buckets) : shortStarts;
  const copy = count > SHORT ? new Float64Array(count) : shortCopy;
  let crowding = 0;
  for (let i = 0; i < buckets; i++) starts[i] = 0;
  for (let i = 0; i < count; i++) crowding |= starts[(copy[i] = values[i]) * scale | 0]++;
  // Insertion into crowded buckets would take quadratic time.
  if (crowding > 63) return values.subarray(0, count).sort();
  for (let i = 0, sum = 0; i < buckets; i++) starts[i] = sum = sum + starts[i] | 0;
  for (let i = 0; i < count; i++) values[--starts[copy[i] * scale | 0]] = copy[i];
  for (let i = 1; i < count; i++) {
    const value = values[i];
    for (let j = i; j && values[j - 1] > value; values[--j] = value) values[j] = values[j - 1];
  }
}
