import type { Terrain, World } from "../mod.ts";
import type { Call } from "./command.ts";

const BARRICADE = 2;

/** The walls of a stroke that fell on someone. Each is built once its cell is empty, so that the stroke has no hole. */
export class WaitingWalls {
  readonly #cells = new Set<number>();

  /** Takes over a change that the world would refuse for now, and tells whether it did. */
  intercept(world: World, call: Call): boolean {
    if (call[0] !== "setGround") return false;
    const [, x, y, ground] = call;
    const mustWait = ground === "wall" && world.description.ground === "wall" && world.at(x, y).length > 0;
    if (mustWait) this.#cells.add(y * world.width + x);
    else this.#cells.delete(y * world.width + x);
    return mustWait;
  }

  /** Call it after each new step. */
  build(world: World): void {
    for (const cell of this.#cells) {
      const call: Call = ["setGround", cell % world.width, Math.floor(cell / world.width), "wall"];
      if (!this.intercept(world, call)) world.setGround(call[1], call[2], "wall");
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
