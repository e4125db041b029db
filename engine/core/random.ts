import { type Direction, FIRST_DIRECTION } from "./constants.ts";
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
  direction: () => FIRST_DIRECTION + (drawBits() & 3) as Direction,
});

/** A random constructor argument of one of the types in `static parameters`. */
export function randomArgument(type: string): unknown {
  if (type === "boolean") return draw() < 0.5;
  if (type === "int") return draw() * 2 ** 32 | 0;
  if (type === "double") return draw();
  return type === "char" ? String.fromCharCode(33 + drawBelow(94)) : null;
}
