// A Java object's fields as the inspector shows them. None of the user's code runs, so looking changes no run.
import { Box } from "./boxes.ts";
import { charText } from "./characters.ts";
import { Color } from "./color.ts";
import { className, type JavaArray, JavaEnum, simpleName } from "./objects.ts";
import { Point } from "./point.ts";
import { Sequence } from "./sequence.ts";

/** The method that the inspector asks for an agent's fields. */
export const INSPECT = Symbol.for("critter-world.fields");

/** How the compiler spells a field that the student can see: its name, its class's depth, and a `c` for a `char`. */
const FIELD = /^(?!\$)(.+)_\d+(c?)$/;
const MOST_ITEMS = 12;

export function fieldsOf(object: object): Record<string, unknown> {
  const fields = Object.entries(object).flatMap(([key, value]) => {
    const [, name, isChar] = FIELD.exec(key) ?? [];
    const isEngines = value === object || (typeof value === "object" && value !== null && !isJavas(value));
    return name && !isEngines ? [[name, isChar ? charText(value) : show(value)]] : [];
  });
  return Object.fromEntries(fields);
}

function isJavas(value: object): boolean {
  return Array.isArray(value) || "javaName" in value.constructor;
}

function show(value: unknown, isItem = false): unknown {
  if (typeof value === "bigint") return Number.isSafeInteger(Number(value)) ? Number(value) : `${value}`;
  if (typeof value !== "object" || value === null) return value;
  if (value instanceof JavaEnum) return value.label;
  if (value instanceof Color) return value.css;
  if (value instanceof Box) return className(value).endsWith("Character") ? charText(value.value) : value.value;
  if (value instanceof Point) return `(${value.x}, ${value.y})`;
  const items = value instanceof Sequence ? value.items : value;
  if (!Array.isArray(items)) return simpleName(className(value));
  if (isItem) return "[…]";
  const isText = (items as JavaArray).kind === "char[]";
  const shown = items.slice(0, MOST_ITEMS).map((item) => isText ? charText(item) : `${show(item, true)}`);
  return `[${shown.join(", ")}${items.length > MOST_ITEMS ? ", …" : ""}]`;
}
