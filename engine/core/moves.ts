// The moves of a step on a torus where everyone chooses before anyone moves. Order matters only where moves touch,
// so only the contested ones are sorted and made one by one. The others are made afterwards in one sweep, or
// earlier if someone looks their way. The run is exactly the one that ordering everyone gives.
import { Bit } from "./grid.ts";
import { holder, sortSpread, ticket, TIER_SPAN } from "./order.ts";
import { relocate } from "./population.ts";
import type { Run } from "./run.ts";

/** The traits that the moves use. A world's own come after them. */
export const enum MoveTrait {
  /** The cell that an agent aims at; its negative if the move is contested; 0 for no move. */
  Target,
  /** A lower tier moves first. */
  Tier,
}

/** The contested moves that are being made. */
export interface Moves {
  /** The ticket of the move that is being made, or 0 between steps. */
  now: number;
  /** The tickets of moves that became contested along the way, the earliest last. */
  late: number[];
}

/** Turns the shortcut off, so that tests can show that it changes nothing. */
export const testing = { contestAll: false };

/**
 * Makes the moves in `MoveTrait.Target`. `move` makes a contested one, for an agent that is still alive;
 * `graze` follows any other that ends on growth.
 */
export function makeMoves<Kind extends Run>(
  run: Kind,
  move: (run: Kind, slot: number, target: number) => void,
  graze?: (run: Kind, slot: number) => void,
): void {
  const { length, occupants, ground, late } = run, tickets = claimTargets(run);
  for (let i = 0; i < tickets.length || late.length;) {
    const next = late.length && !(tickets.at(i)! < late.at(-1)!) ? late.pop()! : tickets[i++];
    const slot = holder(run.now = next), target = -run.traits[MoveTrait.Target][slot];
    if (occupants[target] < 0) occupants[target] = 0;
    if (run.cells[slot]) move(run, slot, target);
  }
  run.now = 0;
  const targets = run.traits[MoveTrait.Target];
  for (let slot = 0; slot < length; slot++) {
    const target = targets[slot];
    targets[slot] = 0;
    if (target <= 0) continue;
    relocate(run, slot, target);
    if (graze && ground[target]) graze(run, slot);
  }
}

/** Marks each empty target with the negative of its first claimant, and returns the contested moves in order. */
function claimTargets(run: Run): number[] {
  const { length, occupants, ground } = run, targets = run.traits[MoveTrait.Target], tickets: number[] = [];
  // Grazing calls a species' own methods, and only a quiet one cannot tell in which order.
  const noticed = run.watched ? Bit.Growth : 0;
  for (let slot = 0; slot < length; slot++) {
    const target = Math.abs(targets[slot]);
    if (!target) continue;
    const other = occupants[target];
    if (other) contest(run, Math.abs(other) - 1, tickets);
    else occupants[target] = ~slot;
    if (other || noticed && ground[target] || testing.contestAll) contest(run, slot, tickets);
  }
  return sortSpread(tickets, TIER_SPAN * (run.traits.length > 2 ? 3 : 1));
}

function ticketOf({ ids, traits }: Run, slot: number): number {
  return ticket(slot, ids[slot], traits[MoveTrait.Tier][slot]);
}

function contest(run: Run, slot: number, tickets: number[]): void {
  const targets = run.traits[MoveTrait.Target];
  if (targets[slot] <= 0) return;
  targets[slot] *= -1;
  tickets.push(ticketOf(run, slot));
}

/** The slot of a cell's occupant at this point of the step, or a negative number. */
export function occupantOf(run: Run, cell: number): number {
  const slot = Math.abs(run.occupants[cell]) - 1;
  if (run.now && slot >= 0) {
    const target = run.traits[MoveTrait.Target][slot];
    if (target > 0 && ticketOf(run, slot) < run.now) relocate(run, slot, target);
  }
  return run.occupants[cell] - 1;
}

/** Call before filling an empty cell in the middle of the moves: whoever is heading there now has to wait its turn. */
export function block(run: Run, cell: number): void {
  if (run.occupants[cell]) contest(run, ~run.occupants[cell], run.late);
  run.late.sort((a, b) => b - a);
}
