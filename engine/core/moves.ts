import type { Grid } from "./grid.ts";
import { ticket, TICKET_LIMIT } from "./order.ts";
import type { Population } from "./population.ts";
import { Sorter } from "./sorter.ts";

/**
 * The moves of a step on a torus where everyone chooses before anyone moves. Order matters only where moves
 * touch, so the others are made at once and only the contested ones are sorted.
 */
export class Moves {
  /** The cell that each slot aims at. Its own cell means no move. */
  targets: Int32Array = new Int32Array(0);
  /** After `settle`: the tickets of the contested moves, in turn order, and their number. */
  tickets: Float64Array = new Float64Array(0);
  count = 0;
  #grid: Grid;
  #population: Population;
  #sorter = new Sorter();
  /** For each cell: `#stamp` if one agent aims at it, one more if it is contested, less if it is unclaimed. */
  #claims: Uint8Array = new Uint8Array(0);
  #stamp = 254;

  constructor(grid: Grid, population: Population) {
    this.#grid = grid;
    this.#population = population;
  }

  /** Forgets the last step's claims. */
  begin(): void {
    const { length } = this.#population.ids;
    if (this.targets.length < length) this.targets = new Int32Array(length);
    if ((this.#stamp += 2) > 254) {
      this.#stamp = 2;
      this.#claims = this.#claims.length ? this.#claims.fill(0) : new Uint8Array(this.#grid.ground.length);
    }
  }

  /** Notes that the agent in `slot` wants to step from its cell to the next one. */
  aim(slot: number, cell: number, way: number): void {
    const target = this.targets[slot] = this.#grid.wrap(cell, way), claims = this.#claims, stamp = this.#stamp;
    claims[target] = stamp + (stamp - 1 - claims[target] >>> 31);
  }

  /** Makes the moves that nothing else can affect, and sorts the rest by tier and chance into `tickets`. */
  settle(orderEveryone: boolean, tiers?: Int32Array): void {
    const { length, cells, ids, occupants } = this.#population, { targets } = this;
    const claims = this.#claims, stamp = orderEveryone ? -1 : this.#stamp, tickets = this.#sorter.reserve(length);
    let count = 0;
    for (let slot = 0; slot < length; slot++) {
      const cell = cells[slot], target = targets[slot];
      if (!cell || cell === target) continue;
      if ((claims[target] ^ stamp | occupants[target] | stamp - 1 - claims[cell] >>> 31) === 0) {
        occupants[cell] = 0;
        occupants[target] = slot + 1;
        cells[slot] = target;
      } else tickets[count++] = ticket(slot, ids[slot], tiers ? tiers[slot] : 0);
    }
    this.tickets = this.#sorter.sort(this.count = count, tiers ? TICKET_LIMIT : TICKET_LIMIT / 4);
  }
}
