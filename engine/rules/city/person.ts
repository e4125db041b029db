import { Agent } from "../../core/agent.ts";
import { type Direction, FIRST_DIRECTION } from "../../core/constants.ts";
import { choice, refuse } from "../../core/errors.ts";
import { Bit } from "../../core/grid.ts";
import type { Simulation } from "../../core/simulation.ts";
import { turn } from "../../core/turn.ts";
import { lookAhead, Mark } from "./streets.ts";

/** The city's own options, by default. */
export const SIGHT = 10, HUMAN_TURN = 0.1, ZOMBIE_TURN = 0.2;

/** What humans and zombies share. Outside a world, a person stands alone in an open field, facing north. */
export abstract class Person extends Agent {
  #city = turn.host as Simulation | undefined;
  /** Its slot, which never changes, as nobody dies in the city. Outside a world, the way that it faces. */
  #slot = turn.host ? turn.slot : 0;

  /** Looks, turns, and returns the number of cells to move forward: 0, 1 or 2. */
  abstract act(): number;

  /** The direction that it faces. */
  get facing(): Direction {
    return FIRST_DIRECTION + this.#way as Direction;
  }

  /** Whether there is a wall directly ahead. */
  get blocked(): boolean {
    if (!this.#city) return false;
    const { grid, population } = this.#city;
    return (grid.ground[population.cells[this.#slot] + grid.offsets[this.#way]] & Bit.Wall) !== 0;
  }

  /** The city's `humanTurn` and `zombieTurn` options. */
  protected turnChance(side: "human" | "zombie"): number {
    const settings = this.#city?.setup.settings;
    return side === "human" ? settings?.humanTurn ?? HUMAN_TURN : settings?.zombieTurn ?? ZOMBIE_TURN;
  }

  /** Whether anyone of that side was in its line of sight when the last step ended. */
  sees(side: "human" | "zombie"): boolean {
    if (side !== "human" && side !== "zombie") refuse("the side", '"human" or "zombie"', side);
    if (!this.#city) return false;
    const { grid, population, setup } = this.#city, mark = side === "human" ? Mark.Human : Mark.Zombie;
    return lookAhead(grid, population.cells[this.#slot], this.#way, setup.settings.sight, mark);
  }

  /** Turns to face north, east, south or west. */
  face(direction: Direction): void {
    this.#way = choice(direction, FIRST_DIRECTION, 4, "the direction");
  }

  /** Turns to face the opposite way. */
  turnAround(): void {
    this.#way ^= 2;
  }

  override toString(): string {
    return "▲▶▼◀"[this.#way];
  }

  get #way(): number {
    return this.#city ? this.#city.population.traits[0][this.#slot] : this.#slot;
  }

  set #way(way: number) {
    if (!this.#city) this.#slot = way;
    else if (turn.slot === this.#slot) this.#city.population.traits[0][this.#slot] = way;
  }
}
