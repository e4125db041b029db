import type { Terrain, World } from "../mod.ts";
import type { Call } from "./command.ts";

const BARRICADE = 2;

/** The walls of a stroke that fell on someone. Each is built once its cell is empty, so that the stroke has no hole. */
export class WaitingWalls {
  readonly #cells = new Set<number>();

  /** What to do now for a change. For a wall that must wait, that is to leave its cell open, which is still an input. */
  admit(world: World, call: Call): Call {
    if (call[0] !== "setGround") return call;
    const [, x, y, ground] = call;
    const cell = y * world.width + x;
    this.#cells.delete(cell);
    if (ground !== "wall" || world.description.ground !== "wall" || world.at(x, y).length === 0) return call;
    this.#cells.add(cell);
    return ["setGround", x, y, "open"];
  }

  /** Call it after each new step. */
  build(world: World): void {
    for (const cell of this.#cells) {
      const x = cell % world.width;
      const y = Math.floor(cell / world.width);
      if (world.at(x, y).length > 0) continue;
      this.#cells.delete(cell);
      world.setGround(x, y, "wall");
    }
  }

  clear(): void {
    this.#cells.clear();
  }

  /** A terrain as it will be. */
  drawOn(terrain?: Terrain): Terrain | undefined {
    if (!terrain || this.#cells.size === 0) return terrain;
    const ground = terrain.ground.slice();
    for (const cell of this.#cells) ground[cell] = BARRICADE;
    return { ...terrain, ground };
  }
}
