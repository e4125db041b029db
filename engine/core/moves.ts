// The moves of a step on a torus where everyone chooses before anyone moves. Order matters only where moves touch,
// so the others are made at once and only the contested ones are sorted. If someone then looks at a cell that an
// early move has changed too soon, that move is taken back. The run is exactly the one that ordering everyone gives.
import { Bit, wrap } from "./grid.ts";
import { holder, leading, sortSpread, ticket, TIER_SPAN } from "./order.ts";
import { relocate, slotOn } from "./population.ts";
import type { Run } from "./run.ts";

/** The state of the moves. `plans` holds each agent's target or, once it has moved early, minus its origin. */
export interface Moves {
  /** How many moves are contested. Their tickets are in `tickets`. */
  contested: number;
  /** The ticket of the move that is being made, or 0 at other times. */
  now: number;
  /** The tickets of the moves that were taken back, the earliest last. */
  readonly late: number[];
}

/** Marks in the ground bytes, from the choosing until the contested moves are made. */
const enum Claim {
  Once = 4,
  Twice = 16,
}

/** Turns the shortcut off, so that tests can show that it changes nothing. */
export const testing = { contestAll: false };

/** Claims the cell that an agent aims at, and returns it for `plans`. */
export function claim(ground: Uint8Array, target: number): number {
  ground[target] |= Claim.Once | (ground[target] & Claim.Once) * (Claim.Twice / Claim.Once);
  return target;
}

/** Makes the contested moves, after `moveEarly`. `move` makes one, for an agent that is still alive. */
export function moveInOrder<Kind extends Run>(
  run: Kind,
  move: (run: Kind, slot: number, target: number) => void,
): void {
  const { late, tickets, contested: count } = run;
  for (let i = 0; i < count || late.length;) {
    run.now = late.length && (i === count || late.at(-1)! < tickets[i]) ? late.pop()! : tickets[i++];
    const slot = holder(run.now);
    if (run.cells[slot]) move(run, slot, run.plans[slot]);
  }
  run.now = 0;
}

/** Makes the uncontested moves, and puts the others in order. */
export function moveEarly(run: Run): void {
  const { length, cells, plans, occupants, ground, tickets, watched } = run;
  // Grazing calls a species' own methods, and only a quiet one cannot tell in which order.
  const obstacles = testing.contestAll ? Claim.Once : Bit.Occupied | Claim.Twice | (watched ? Bit.Growth : 0);
  let count = 0;
  cells[0], plans[0], occupants[0], ground[0], tickets[0]; // See "Warming" in `population.ts`.
  for (let slot = 0; slot < length; slot++) {
    const cell = cells[slot], target = plans[slot];
    if (!cell || !target) continue;
    const here = ground[cell], there = ground[target];
    if (there & obstacles | here & Claim.Once) tickets[count++] = slot;
    else {
      ground[cell] = here ^ Bit.Occupied;
      ground[target] = there ^ (Bit.Occupied | Claim.Once);
      occupants[cells[slot] = target] = slot;
      plans[slot] = -cell;
    }
  }
  for (let i = 0; i < count; i++) {
    const slot = tickets[i] | 0;
    ground[plans[slot]] &= ~(Claim.Once | Claim.Twice);
    tickets[i] = ticketOf(run, slot);
  }
  sortSpread(tickets, run.contested = count, run.traits.length ? 3 * TIER_SPAN : TIER_SPAN);
}

/** Where a world has traits, the first is each agent's tier, from 0 to 2. A lower one moves first. */
function ticketOf({ ids, traits }: Run, slot: number): number {
  return ticket(slot, ids[slot], traits.length && traits[0][slot]);
}

/** The slot of a cell's occupant at this point of the contested moves, or -1. */
export function occupantOf(run: Run, cell: number): number {
  const { plans, late, now } = run;
  for (let way = 0; way < 5; way++) {
    const near = wrap(run, cell, way), slot = slotOn(run, near), origin = slot < 0 ? 0 : -plans[slot];
    if (origin <= 0 || near !== cell && origin !== cell) continue;
    const due = ticketOf(run, slot);
    if (due < now) continue;
    relocate(run, slot, origin);
    plans[slot] = near;
    late.splice(leading(late.length, (i) => late[i] > due), 0, due);
  }
  return slotOn(run, cell);
}
