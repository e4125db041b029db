import { constantName, show } from "../../../core/mod.ts";

const LONGEST_TEXT = 40;
const MOST_ITEMS = 12;

/** A value as messages give it: `EAST`, `"%"`, `2`, `[NORTH, EAST]`. */
export function spell(value: unknown, depth = 2): string {
  if (value === undefined) return "nothing";
  if (typeof value === "string") return `"${value.slice(0, LONGEST_TEXT)}"`;
  if (depth > 0 && Array.isArray(value)) {
    return `[${list(value, (item) => spell(item, depth - 1))}]`;
  }
  if (depth > 0 && isPlainObject(value)) {
    return `{ ${list(Object.keys(value).sort(), (key) => `${key}: ${spell(value[key], depth - 1)}`)} }`;
  }
  return constantName(value)?.split(".")[1] ?? show(value);
}

export function isPlainObject(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && Object.getPrototypeOf(value) === Object.prototype;
}

function list<Item>(items: readonly Item[], write: (item: Item) => string): string {
  const shown = items.slice(0, MOST_ITEMS).map(write).join(", ");
  return items.length > MOST_ITEMS ? `${shown}, …` : shown;
}
