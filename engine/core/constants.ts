import { FIRST_DIRECTION } from "./sentinels.ts";

declare const family: unique symbol;

/** A member of one family of constants. Compare it with `===`; its value means nothing. */
export type Constant<Family extends string> = number & { readonly [family]: Family };

const spellings = new Map<unknown, { name: string; word: string }>();

/**
 * Makes a family of constants, numbered from `first` on. Give each family an unlikely range of its own, so that a
 * mix-up is caught. The engine's own lie between 70,000 and 71,000.
 */
/*! @__NO_SIDE_EFFECTS__ */
export function constants<Family extends string, Name extends string>(
  family: Family,
  first: number,
  ...members: Name[]
): Readonly<Record<Name, Constant<Family>>> {
  const entries = members.map((name, index): [Name, number] => [name, first + index]);
  for (const [name, value] of entries) {
    if (!spellings.has(value)) spellings.set(value, { name: `${family}.${name}`, word: name.toLowerCase() });
  }
  return Object.freeze(Object.fromEntries(entries)) as Record<Name, Constant<Family>>;
}

/** The name of a constant, such as `"Direction.NORTH"`, or undefined for any other value. */
export function constantName(value: unknown): string | undefined {
  return spellings.get(value)?.name;
}

/** A constant as a word in a sentence, such as `"north"`. */
export function constantWord(value: unknown): string | undefined {
  return spellings.get(value)?.word;
}

/** A way to move or face. */
export type Direction = Constant<"Direction">;
/** `NORTH`, `EAST`, `SOUTH`, `WEST`, and `CENTER` for staying put. */
export const Direction: Readonly<Record<"NORTH" | "EAST" | "SOUTH" | "WEST" | "CENTER", Direction>> = constants(
  "Direction",
  FIRST_DIRECTION,
  "NORTH",
  "EAST",
  "SOUTH",
  "WEST",
  "CENTER",
);

/** North, east, south and west. */
export const COMPASS: readonly Direction[] = Object.freeze([
  Direction.NORTH,
  Direction.EAST,
  Direction.SOUTH,
  Direction.WEST,
]);
