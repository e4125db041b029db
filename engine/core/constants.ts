declare const kind: unique symbol;

/** A member of one family of constants. Compare it with `===`; its value means nothing. */
export type Constant<Kind extends string> = number & { readonly [kind]: Kind };

const names = new Map<unknown, string>();

/** Numbers a family from `first` on. Each family has its own unlikely range, so that a mix-up is caught. */
export function constants<Kind extends string, Name extends string>(
  family: Kind,
  first: number,
  ...members: Name[]
): Readonly<Record<Name, Constant<Kind>>> {
  return Object.freeze(Object.fromEntries(members.map((name, index) => {
    names.set(first + index, `${family}.${name}`);
    return [name, first + index];
  }))) as Record<Name, Constant<Kind>>;
}

/** The name of a constant, such as `"Direction.NORTH"`, or undefined for any other value. */
export function constantName(value: unknown): string | undefined {
  return names.get(value);
}

export const FIRST_DIRECTION = 70704;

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
