import type { Direction } from "./constants.ts";
import { directionOf } from "./directions.ts";
import { whole } from "./errors.ts";
import { draw, drawBelow, drawBits } from "./turn.ts";

/** An agent's source of chance. Its draws follow from the world's seed, so a run can be repeated. */
export interface Random {
  /** A number from 0 up to, but not including, 1. */
  next(): number;
  /** A whole number from 0 to `n - 1`. */
  int(n: number): number;
  /** True with the probability `p`. */
  chance(p: number): boolean;
  /** One of the items. */
  pick<Item>(items: ArrayLike<Item>): Item;
  /** North, east, south or west. */
  direction(): Direction;
}

export const random: Random = Object.freeze<Random>({
  next: draw,
  int: (n) => drawBelow(whole("n", n, 1, 2 ** 32)),
  chance: (p) => draw() < p,
  pick: (items) => items[random.int(items.length)],
  direction: () => directionOf(drawBits() & 3),
});

const FIRST_VISIBLE_CHARACTER = 33;
const VISIBLE_CHARACTERS = 94;

/** A random constructor argument of one of the types in `static parameters`. */
export function randomArgument(type: string): unknown {
  if (type === "boolean") return draw() < 0.5;
  if (type === "int") return drawBits();
  if (type === "double") return draw();
  return type === "char" ? String.fromCharCode(FIRST_VISIBLE_CHARACTER + drawBelow(VISIBLE_CHARACTERS)) : null;
}
