import { Agent, type Cell, currentGrid, Direction, type Grid } from "../../core/public/mod.ts";
import { Attack } from "../attack.ts";

export const WIDTH = 60;
export const HEIGHT = 50;

/** The base class of forage's species. Every method may be left out. Outside a world, a critter is alone at (0, 0). */
export class ForageCritter extends Agent {
  readonly #grid = currentGrid<Grid<Agent, never, "wakeStep">>();
  /** Itself, or the critter that made it as a helper. */
  readonly #body = this.#grid?.current;

  /** Where to go in this turn, or `CENTER` to stay. */
  getMove(): Direction {
    return Direction.CENTER;
  }

  /** Whether to eat the food on its cell. Eating scores a point, and puts it to sleep for up to 40 steps. */
  eat(): boolean {
    return false;
  }

  /** How to fight a critter of another species, given its glyph now. */
  fight(_glyph: string): Attack {
    return Attack.FORFEIT;
  }

  /** Called when it has won a fight. */
  win(): void {}

  /** Called as it dies in a fight. */
  lose(): void {}

  /** Called when it falls asleep after a meal. */
  sleep(): void {}

  /** Called when it wakes up. */
  wakeup(): void {}

  /** Called when it begins to mate. */
  mate(): void {}

  /** Called when its baby is born, or its partner has died. */
  mateEnd(): void {}

  /** Called on the living when the world is reset. */
  reset(): void {}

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

  /** The world's width. */
  getWidth(): number {
    return this.#grid?.width ?? WIDTH;
  }

  /** The world's height. */
  getHeight(): number {
    return this.#grid?.height ?? HEIGHT;
  }

  /** What was on the next cell as its last turn began: a critter's glyph, else `.` for food, else a space. */
  getNeighbor(direction: Direction): string {
    return this.#cell() ? this.#grid!.notedNeighbor(this.#body!, direction) : " ";
  }

  /** Whether it is still in the world. */
  isAlive(): boolean {
    return !this.#grid || this.#cell() !== undefined;
  }

  /** Whether it is not sleeping off a meal. */
  isAwake(): boolean {
    return !this.#cell() || this.#grid!.traits.wakeStep.get(this.#body!) === 0;
  }

  #cell(): Cell | undefined {
    return this.#grid?.isAlive(this.#body) ? this.#grid.cellOf(this.#body!) : undefined;
  }
}
