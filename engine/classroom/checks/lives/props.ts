import { type Cell, COMPASS, Direction, type Grid, turned, type World } from "../../../mod.ts";
import type { Recorder, Watch } from "./recorder.ts";
import type { Prop } from "./situations.ts";
import { headings } from "./strangers.ts";
import { type Offset, rotated, type Setting, Thing } from "./terms.ts";

/** Puts things round critters for one step, and takes them away again. */
export class Props {
  readonly #world: World;
  readonly #recorder: Recorder;
  readonly #setting: Setting;
  #ids: number[] = [];
  #cells: Cell[] = [];

  constructor(world: World, recorder: Recorder, setting: Setting) {
    this.#world = world;
    this.#recorder = recorder;
    this.#setting = setting;
  }

  get #grid(): Grid {
    return this.#recorder.grid;
  }

  /** Puts up those of a cue's props for which there is room. */
  putUp({ life, age }: Watch, cue: readonly Prop[]): void {
    const { x, y, facing } = life.positions[age];
    const placed: Prop[] = [];
    for (const prop of cue) {
      const offset = rotated(prop.offset, facing);
      const cell = this.#cellAt(x + offset[0], y + offset[1]);
      if (cell && this.#put(prop, cell, offset, facing)) placed.push({ ...prop, offset });
    }
    life.props[age] = placed;
  }

  /** Has an agent that the step brought about taken away with the props. */
  include(id: number): void {
    this.#ids.push(id);
  }

  takeDown(): void {
    for (const id of this.#ids) {
      const agent = this.#grid.withId(id);
      if (agent) this.#grid.kill(agent, "taken away");
    }
    for (const cell of this.#cells) this.#grid.setGround(cell, "open");
    this.#ids.length = 0;
    this.#cells.length = 0;
  }

  #cellAt(x: number, y: number): Cell | undefined {
    const { width, height } = this.#grid;
    const isOutside = x < 0 || y < 0 || x >= width || y >= height;
    if (isOutside && this.#setting.description.edges === "walls") return undefined;
    return this.#grid.cell((x % width + width) % width, (y % height + height) % height);
  }

  #put(prop: Prop, cell: Cell, offset: Offset, facing: number): boolean {
    const grid = this.#grid;
    if (grid.ground(cell) === "wall") return false;
    if (prop.layer) {
      grid.set(prop.layer[0], cell, prop.layer[1]);
      return true;
    }
    if (prop.thing !== Thing.Growth && grid.at(cell)) return false;
    if (prop.thing === Thing.Growth || prop.thing === Thing.Wall) {
      grid.setGround(cell, this.#setting.description.ground!);
      this.#cells.push(cell);
    } else {
      this.#putCritter(prop, cell, offset, facing);
    }
    return true;
  }

  #putCritter({ thing, charges, facing = 0 }: Prop, cell: Cell, offset: Offset, ownFacing: number): void {
    const { species, setup, description } = this.#setting;
    const name = thing === Thing.Kin ? species : setup.strangers[thing - Thing.FirstStranger].species;
    const traits = description.facing ? { facing: turned(COMPASS[ownFacing], facing) } : {};
    const id = this.#world.place(name, this.#grid.x(cell), this.#grid.y(cell), traits);
    const toward = directionBack(offset);
    const agent = this.#grid.withId(id);
    if (agent) headings.set(agent, [charges ? toward : Direction.CENTER, toward]);
    this.#ids.push(id);
  }
}

function directionBack([dx, dy]: Offset): Direction {
  if (dx !== 0) return dx > 0 ? Direction.WEST : Direction.EAST;
  return dy > 0 ? Direction.NORTH : Direction.SOUTH;
}
