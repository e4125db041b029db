import { Agent, currentGrid, Direction, expectOneOf, type Grid, turned } from "../../core/public/mod.ts";

export type CityOption = "buildings" | "sight" | "humanTurn" | "zombieTurn";
export type Side = "human" | "zombie";

/** The city's grid. */
export type CityGrid = Grid<Person, CityOption, never, CityRules>;

/** The city's rules that a variation can replace. */
export interface CityRules {
  /** Whether a person who looks in a direction sees anyone of a side. */
  sees(grid: CityGrid, person: Person, direction: Direction, side: Side): boolean;
  /** Cures zombies, once everyone has moved. */
  cure(grid: CityGrid): void;
  /** Turns humans into zombies, after that. */
  bite(grid: CityGrid): void;
}

export const HUMAN_TURN = 0.1;
export const ZOMBIE_TURN = 0.2;
const ARROWS = ["▲", "▶", "▼", "◀"];
const SIDES: readonly Side[] = ["human", "zombie"];

/** What humans and zombies share. Outside a world, a person stands alone in an open field, facing north. */
export abstract class Person extends Agent {
  #facing = facingAtBirth();

  /** Looks, turns, and returns the number of cells to move forward: 0, 1 or 2. */
  abstract act(): number;

  /** The direction that it faces. */
  get facing(): Direction {
    return this.#facing;
  }

  /** Whether there is a wall directly ahead. */
  get blocked(): boolean {
    const grid = currentGrid<CityGrid>();
    return grid?.current !== undefined && !grid.next(grid.cellOf(grid.current), this.#facing);
  }

  /** The city's `humanTurn` option. */
  protected get humanTurn(): number {
    return currentGrid<CityGrid>()?.options.humanTurn ?? HUMAN_TURN;
  }

  /** The city's `zombieTurn` option. */
  protected get zombieTurn(): number {
    return currentGrid<CityGrid>()?.options.zombieTurn ?? ZOMBIE_TURN;
  }

  /** Whether anyone of that side was in its line of sight when the last step ended. */
  sees(side: "human" | "zombie"): boolean {
    if (side !== "human" && side !== "zombie") expectOneOf(side, SIDES, "side");
    const grid = currentGrid<CityGrid>();
    const person = grid?.current;
    return person !== undefined && grid!.rules.sees(grid!, person, this.#facing, side);
  }

  /** Turns to face north, east, south or west. */
  face(direction: Direction): void {
    this.#facing = turned(direction, 0);
  }

  /** Turns to face the opposite way. */
  turnAround(): void {
    this.#facing = turned(this.#facing, 2);
  }

  override toString(): string {
    return ARROWS[this.#facing - Direction.NORTH];
  }
}

function facingAtBirth(): Direction {
  const grid = currentGrid<CityGrid>();
  return grid?.current ? grid.facingOf(grid.current) : Direction.NORTH;
}
