import { keyed, Purpose } from "./turn.ts";

// A ticket is one number that sorts agents into turn order: 2 bits of tier, 27 of chance and 24 of slot.

/** Every ticket is below this. */
export const TICKET_LIMIT = 0x20000000 * 0x1000000;

/** An agent's place in this step's random order. A lower tier, from 0 to 3, goes first. */
export function ticket(slot: number, id: number, tier: number): number {
  return (tier << 27 | keyed(id, Purpose.Order) >>> 5) * 0x1000000 + slot;
}

/** The slot that a ticket was given to. */
export function holder(ticket: number): number {
  return ticket & 0xffffff;
}
