import { constantName } from "../../core/mod.ts";
import { findDescriptor, messageOf } from "../explain/mod.ts";

export const MAX_LINE_LENGTH = 1000;
const MAX_TEXT_LENGTH = 1_000_000;
const MAX_ITEMS = 20;
const MAX_DEPTH = 2;

/** Takes a line and its length before it was cut. It answers false when it wants no more. */
export type Print = (line: string, length: number) => unknown;

type Console = Record<"log" | "info" | "warn" | "error" | "debug" | "dir" | "table", (...values: unknown[]) => void>;

/** A `console` that hands lines to `print`. It runs none of the user's code, so printing never changes a run. */
export function createConsole(print?: Print): Console {
  let isHeard = print !== undefined;

  function log(...values: unknown[]): void {
    if (!isHeard) return;
    const texts = values.slice(0, MAX_ITEMS)
      .map((value) => typeof value === "string" ? value.slice(0, MAX_TEXT_LENGTH) : format(value, 0));
    for (const line of texts.join(" ").replaceAll("\r\n", "\n").split("\n")) {
      const shown = line.length > MAX_LINE_LENGTH ? `${line.slice(0, MAX_LINE_LENGTH)}…` : line;
      isHeard &&= print!(shown, line.length) !== false;
    }
  }

  return { log, info: log, warn: log, error: log, debug: log, dir: log, table: log };
}

/** A value as `console.log` shows it, with a text in quotes. */
export function formatValue(value: unknown): string {
  return format(value, 0);
}

function format(value: unknown, depth: number): string {
  if (typeof value === "string") return JSON.stringify(value.slice(0, MAX_LINE_LENGTH));
  if (typeof value === "function") return "[function]";
  if (typeof value !== "object" || !value) return constantName(value) ?? String(value);
  if (value instanceof Error) return `Error: ${messageOf(value)}`;
  if (depth > MAX_DEPTH) return "…";
  const inner = (item: unknown): string => format(item, depth + 1);
  const field = (key: string | number): string => inner(Object.getOwnPropertyDescriptor(value, key)?.value);
  if (Array.isArray(value)) return `[${list([...Array(Math.min(value.length, MAX_ITEMS + 1)).keys()], field)}]`;
  if (value instanceof Set) return `Set {${list(entriesOf(Set, value), ([key]) => inner(key))}}`;
  if (value instanceof Map) {
    return `Map {${list(entriesOf(Map, value), ([key, item]) => `${inner(key)} => ${inner(item)}`)}}`;
  }
  return `${labelOf(value)}{${list(Object.keys(value), (key) => `${key}: ${field(key)}`)}}`;
}

function list<Item>(items: Item[], write: (item: Item) => string): string {
  return items.slice(0, MAX_ITEMS).map(write).concat(items.length > MAX_ITEMS ? "…" : []).join(", ");
}

/** The name of its class, without the mark that the compiler adds where two files share one. */
function labelOf(object: object): string {
  const name = findDescriptor(findDescriptor(object, "constructor")?.value, "name")?.value;
  return typeof name === "string" && name !== "Object" ? `${name.replace(/\$\$\w+$/, "")} ` : "";
}

function entriesOf({ prototype }: SetConstructor | MapConstructor, collection: object): unknown[][] {
  try {
    return (prototype.entries.call(collection) as MapIterator<unknown[]>).take(MAX_ITEMS + 1).toArray();
  } catch {
    // It only has the prototype of one.
    return [];
  }
}
