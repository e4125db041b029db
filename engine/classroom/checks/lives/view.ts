import { type Agent, type Cell, COMPASS, Direction, type Grid } from "../../../mod.ts";
import { type Offset, rotated, type Setting, Thing } from "./terms.ts";

/** What was round a critter as its turn began. */
export interface View {
  /** By the setting's `sides`. */
  readonly things: readonly Thing[];
  /** By side: the quarter turns from its own facing to that neighbour's; -1 if there is none, or agents face nowhere. */
  readonly facings: readonly number[];
  /** By `numberNames`. */
  readonly numbers: readonly number[];
  readonly senses: Readonly<Record<string, boolean>>;
}

export const NO_VIEW: View = { things: [], facings: [], numbers: [], senses: {} };

/** The names of a view's numbers: its traits, then each layer beneath it and on each side. */
export function numberNames({ description, layers }: Setting, sideNames: readonly string[]): string[] {
  const places = ["beneath it", ...sideNames];
  return [
    ...description.traits.map((trait) => `its ${trait}`),
    ...layers.flatMap((layer) => places.map((place) => `the ${layer} ${place}`)),
  ];
}

/** The names of the senses that these critters had. */
export function sensesIn(
  performances: readonly { lives: readonly { calls: readonly { view: View }[] }[] }[],
): string[] {
  const views = performances.flatMap(({ lives }) => lives[0]?.calls.at(-1)?.view ?? []);
  return Object.keys(views.find((view) => view !== NO_VIEW)?.senses ?? {});
}

/** Looks round critters on one grid. */
export class Lookout {
  readonly #grid: Grid;
  readonly #setting: Setting;
  readonly #things: Map<string, Thing>;
  /** By facing: the sides, as offsets to the east and the south. */
  readonly #sides: Offset[][];

  constructor(grid: Grid, setting: Setting) {
    this.#grid = grid;
    this.#setting = setting;
    this.#things = new Map(setting.setup.strangers.map(({ species }, index) => [species, Thing.FirstStranger + index]));
    this.#things.set(setting.species, Thing.Kin);
    const facings = setting.description.facing ? [0, 1, 2, 3] : [0];
    this.#sides = facings.map((facing) => setting.sides.map((side) => rotated(side, facing)));
  }

  /** Quarter turns clockwise from north; 0 where agents face no direction. */
  facingOf(agent: Agent): number {
    return this.#setting.description.facing ? COMPASS.indexOf(this.#grid.facingOf(agent)) : 0;
  }

  viewOf(agent: Agent): View {
    const grid = this.#grid;
    const { description, staging, layers } = this.#setting;
    const home = grid.cellOf(agent);
    const facing = this.facingOf(agent);
    const cells = this.#sides[facing].map((side) => this.#beside(home, side));
    const numbers = description.traits.map((trait) => grid.traits[trait].get(agent));
    for (const layer of layers) numbers.push(...[home, ...cells].map((cell) => cell ? grid.get(layer, cell) : 0));
    return {
      things: cells.map((cell) => this.#thingOn(cell)),
      facings: description.facing ? cells.map((cell) => this.#facingOn(cell, facing)) : NO_VIEW.facings,
      numbers,
      senses: staging?.senses?.(grid, agent) ?? NO_VIEW.senses,
    };
  }

  #beside(home: Cell, [dx, dy]: Offset): Cell | undefined {
    const across = dx === 0 ? home : this.#grid.next(home, dx > 0 ? Direction.EAST : Direction.WEST);
    return dy === 0 ? across : across && this.#grid.next(across, dy > 0 ? Direction.SOUTH : Direction.NORTH);
  }

  #thingOn(cell: Cell | undefined): Thing {
    if (!cell) return Thing.Wall;
    const species = this.#grid.speciesAt(cell);
    if (species) return this.#things.get(species) ?? Thing.Unknown;
    return this.#grid.ground(cell) === "open" ? Thing.Nothing : Thing.Growth;
  }

  #facingOn(cell: Cell | undefined, ownFacing: number): number {
    const neighbor = cell && this.#grid.at(cell);
    return neighbor ? (this.facingOf(neighbor) - ownFacing + 4) % 4 : -1;
  }
}
