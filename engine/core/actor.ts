import { Agent, type Kind } from "./agent.ts";
import type { Cell } from "./board.ts";
import { fail } from "./errors.ts";
import type { Grid } from "./grid.ts";
import { settleAgent } from "./moves.ts";
import { drawFreeNeighbor, drawSlotAround, neighborsOf } from "./neighbors.ts";
import { handOut, slotOf } from "./population.ts";
import { currentRun, type Run } from "./run.ts";
import { NOBODY } from "./sentinels.ts";
import { turn } from "./turn.ts";

/** An agent that acts for itself: it moves, eats, breeds and dies by its own `act`. */
export abstract class Actor extends Agent {
  readonly #run = currentRun();

  /** What it does in its turn, once in each step. */
  abstract act(): void;

  /** Its world's grid. */
  get grid(): Grid {
    return this.#home().grid as Grid;
  }

  /** The cell that it stands on. */
  get cell(): Cell {
    return settledCell(this.#home(), this);
  }

  /** Its column, from 0 in the west. */
  get x(): number {
    return this.grid.x(this.cell);
  }

  /** Its row, from 0 in the north. */
  get y(): number {
    return this.grid.y(this.cell);
  }

  /** A random free cell among its neighbours, or undefined if there is none. */
  freeCell(): Cell | undefined {
    const run = this.#home();
    return drawFreeNeighbor(run, settledCell(run, this));
  }

  /** A random neighbour of a kind, or of any; undefined if there is none. */
  neighbor<Found extends Agent = Actor>(kind?: Kind<Found>): Found | undefined {
    const run = this.#home();
    const slot = drawSlotAround(run, settledSlot(run, this), kind);
    return slot === NOBODY ? undefined : handOut(run, slot) as Found;
  }

  /** All its neighbours of a kind, or of any, within `radius` cells. Those who share its cell count too. */
  neighbors<Found extends Agent = Actor>(kind?: Kind<Found>, radius = 1): Found[] {
    const run = this.#home();
    return neighborsOf(run, settledSlot(run, this), kind, radius).map((slot) => run.agents[slot] as Found);
  }

  /** Moves to a free cell. */
  moveTo(cell: Cell): void {
    this.grid.move(this, cell);
  }

  /** Creates an agent on a free cell, and returns it. */
  spawn(species: string, cell: Cell): Agent {
    return this.grid.spawn(species, cell);
  }

  /** Ends another's life, and gets the kill. */
  kill(other: Agent, cause?: string): void {
    this.grid.kill(other, cause, this);
  }

  /** Ends its own life. */
  die(cause = "died"): void {
    this.grid.kill(this, cause);
  }

  /** Gives its place and its id to a new agent of a species, and returns that. */
  become(species: string, cause?: string): Agent {
    return this.grid.convert(this, species, cause);
  }

  #home(): Run {
    return this.#run ?? fail("actor", "this actor is in no world; let a world or spawn() make it, not new");
  }
}

function settledSlot(run: Run, actor: Actor): number {
  const slot = slotOf(run, actor);
  settleAgent(run, slot);
  return slot;
}

function settledCell(run: Run, actor: Actor): Cell {
  return run.cells[settledSlot(run, actor)] as Cell;
}

/** Gives each actor its turn, in random order. It is the step of a world that has no `step` of its own. */
export function actInRandomOrder(grid: Pick<Grid, "inRandomOrder">): void {
  grid.inRandomOrder(act);
}

function act(agent: Agent): void {
  if (!(agent instanceof Actor)) return;
  turn.method = "act";
  agent.act();
  turn.method = "";
}
