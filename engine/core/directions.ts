// Inside the core a direction is a "way": 0 is north, clockwise to 3, and 4 is staying put.
import { COMPASS, Direction } from "./constants.ts";
import { fail, refuseChoice } from "./errors.ts";
import { FIRST_DIRECTION } from "./sentinels.ts";

export const STAYING = 4;
/** The directions, by way. */
export const MOVES: readonly Direction[] = Object.values(Direction);

/** Whether a value is one of the `count` whole numbers from `first` on. It runs no code that the value may carry. */
export function isAmong(value: unknown, first: number, count: number): boolean {
  return typeof value === "number" && (value | 0) === value && (value - first) >>> 0 < count;
}

/** The way of a direction, which may be `CENTER`. */
export function wayOf(direction: Direction): number {
  return isAmong(direction, FIRST_DIRECTION, 5) ? direction - FIRST_DIRECTION : refuseDirection(direction);
}

/** The way of a direction that one can face. */
export function facingWayOf(direction: Direction, subject = "a direction"): number {
  if (!isAmong(direction, FIRST_DIRECTION, 4)) refuseChoice(direction, COMPASS, subject);
  return direction - FIRST_DIRECTION;
}

function refuseDirection(value: unknown): never {
  refuseChoice(value, MOVES, "a direction");
}

export function refuseFacing(): never {
  fail("facing", "agents face no direction in this world; give its definition facing: true");
}

export function directionOf(way: number): Direction {
  return (FIRST_DIRECTION + way) as Direction;
}

/** The direction that is so many quarter turns clockwise from this one: 1 is to the right, 2 behind, -1 to the left. */
export function turned(direction: Direction, quarters: number): Direction {
  return directionOf((facingWayOf(direction) + quarters) & 3);
}
