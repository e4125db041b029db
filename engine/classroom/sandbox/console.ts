import { constantName } from "../../core/constants.ts";
import { findDescriptor, messageOf } from "../explain/thrown.ts";

/** The most that one load may print. One more line then says that the rest is left out. */
export const CONSOLE_LIMITS = { lines: 1000, lineLength: 1000 } as const;
const MAX_ITEMS = 20, MAX_DEPTH = 2;

/** Takes a line, and how many characters were cut from its end. */
export type Print = (line: string, cut?: number) => void;

/** A `console` that hands lines to `print`. It runs none of the user's code, so printing never changes a run. */
export function createConsole(
  print?: Print,
  lines: number = CONSOLE_LIMITS.lines,
): Record<string, (...values: unknown[]) => void> {
  const { lineLength } = CONSOLE_LIMITS;
  let printed = 0;

  function log(...values: unknown[]): void {
    if (!print || printed > lines) return;
    const text = values.slice(0, MAX_ITEMS).map((value) =>
      typeof value === "string" ? value.slice(0, CONSOLE_LIMITS.lines * lineLength) : format(value, 0)
    );
    for (const line of text.join(" ").split(/\r?\n/)) {
      if (printed > lines) return;
      if (printed++ === lines) print(`… and more. Only the first ${lines} lines are shown.`);
      else if (line.length > lineLength) print(`${line.slice(0, lineLength)}…`, line.length - lineLength);
      else print(line);
    }
  }

  return { log, info: log, warn: log, error: log, debug: log, dir: log, table: log };
}

function format(value: unknown, depth: number): string {
  if (typeof value === "string") return JSON.stringify(value.slice(0, CONSOLE_LIMITS.lineLength));
  if (typeof value === "function") return "[function]";
  if (typeof value !== "object" || !value) return constantName(value) ?? String(value);
  if (value instanceof Error) return `Error: ${messageOf(value)}`;
  if (depth > MAX_DEPTH) return "…";
  const inner = (item: unknown) => format(item, depth + 1);
  const field = (key: string | number) => inner(Object.getOwnPropertyDescriptor(value, key)?.value);
  const list = <Item>(items: Item[], write: (item: Item) => string) =>
    items.slice(0, MAX_ITEMS).map(write).concat(items.length > MAX_ITEMS ? "…" : []).join(", ");
  if (Array.isArray(value)) return `[${list([...Array(Math.min(value.length, MAX_ITEMS + 1)).keys()], field)}]`;
  const name = findDescriptor(findDescriptor(value, "constructor")?.value, "name")?.value;
  const label = typeof name === "string" && name !== "Object" ? `${name.replace(/\$\$\w+$/, "")} ` : "";
  if (value instanceof Set) return `Set {${list(entriesOf(Set, value), ([key]) => inner(key))}}`;
  if (value instanceof Map) {
    return `Map {${list(entriesOf(Map, value), ([key, item]) => `${inner(key)} => ${inner(item)}`)}}`;
  }
  return `${label}{${list(Object.keys(value), (key) => `${key}: ${field(key)}`)}}`;
}

function entriesOf({ prototype }: SetConstructor | MapConstructor, collection: object): unknown[][] {
  try {
    return (prototype.entries.call(collection) as MapIterator<unknown[]>).take(MAX_ITEMS + 1).toArray();
  } catch {
    // It only has the prototype of one.
    return [];
  }
}
