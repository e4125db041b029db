import { Agent, type Cell, currentGrid, type Direction, type Grid } from "../../core/public/mod.ts";
import type { FoodType, Speed } from "./constants.ts";

/** What a critter knows about itself and its surroundings. Outside a world, it is alone on bare ground at (0, 0). */
export class ZooInfo {
  readonly #grid = currentGrid<Grid<Agent, never, "hunger" | "mated">>();
  readonly #critter = this.#grid?.current;

  /** Its column, from 0 in the west. */
  getX(): number {
    const cell = this.#cell();
    return cell ? this.#grid!.x(cell) : 0;
  }

  /** Its row, from 0 in the north. */
  getY(): number {
    const cell = this.#cell();
    return cell ? this.#grid!.y(cell) : 0;
  }

  /** The glyph of the critter on the next cell, else `"` for grass, else a space. */
  getNeighbor(direction: Direction): string {
    const cell = this.#cell();
    const next = cell && this.#grid!.next(cell, direction);
    return next ? this.#grid!.glyphAt(next, '"') : " ";
  }

  /** Steps since its last meal. */
  getHungerLevel(): number {
    return this.#cell() ? this.#grid!.traits.hunger.get(this.#critter!) : 0;
  }

  /** Whether it has had its one baby. */
  hasMated(): boolean {
    return this.#cell() !== undefined && this.#grid!.traits.mated.get(this.#critter!) > 0;
  }

  #cell(): Cell | undefined {
    return this.#grid?.isAlive(this.#critter) ? this.#grid.cellOf(this.#critter!) : undefined;
  }
}

/** The base class of the zoo's species. */
export abstract class ZooCritter extends Agent {
  /** What it knows about itself and its surroundings. */
  readonly info: ZooInfo = new ZooInfo();

  /** Where to go in this step, or `CENTER` to stay. */
  abstract getMove(): Direction;

  /** What it eats. Asked when it enters a cell with grass or wins a fight. */
  abstract getFoodType(): FoodType;

  /** Its speed. Asked once a step, after `getMove`. */
  abstract getSpeed(): Speed;

  /** Called when it has had a baby with `other`. */
  onMate(_other: this): void {}

  /** Called when it has eaten. */
  onEat(): void {}

  /** Called when it has won a fight. */
  onWin(): void {}

  /** Called as it dies, in a fight or of hunger. */
  onDeath(): void {}
}
