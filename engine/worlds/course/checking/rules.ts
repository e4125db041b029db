import { COMPASS, type Direction } from "../../../core/mod.ts";
import type { Call, Check, Life, StockCheck } from "../test.ts";

/** A species' checks, from each one's key to its name and body. */
export function checksOf(species: string, rules: Record<string, [name: string, check: Check]>): StockCheck[] {
  return Object.entries(rules).map(([key, [name, check]]) => ({ species, key, name, check }));
}

/** The method answers as the stock species' does. With `args`, only critters that were made with them count. */
export function asStock(method: string, args?: readonly unknown[]): Check {
  return (test) => test.asStock(method, args);
}

/** The method always answers what `expected` does. */
export function follows(method: string, expected: (call: Call, life: Life) => unknown): Check {
  return (test) => test.predict(test.lives(method), method, expected);
}

export function takes(type: string): Check {
  return (test) => test.takes(type);
}

/** A bird's glyph points the way that it last went, right or wrong. `beaks` are clockwise from the north. */
export function beak(beaks: string): Check {
  return follows("toString", (call, life) => {
    const lastMove = life.callsBefore(call, "getMove").at(-1);
    return lastMove ? beaks[COMPASS.indexOf(lastMove.answer as Direction)] : beaks[0];
  });
}

export function times<Value>(count: number, value: Value): Value[] {
  return Array(count).fill(value);
}

export function countOf(values: readonly unknown[], wanted: unknown): number {
  return values.filter((value) => value === wanted).length;
}
