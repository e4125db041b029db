// Single values, as people type them or as a framework passes them.
import { fail } from "../core/mod.ts";

/** Values by attribute name, in kebab case: text, or what a property would hold. Other names are ignored. */
export type Attributes = Readonly<Record<string, unknown>>;

const STARTS_AS_JSON = /^(\{|\[\s*[{\]"“])/;
/** In much of the world 2.000 is two thousand, and 1,024 split in two is not 1 and 24. */
const AMBIGUOUS_NUMBER = /^(0\d|[1-9]\d*\.000$)/;
const NUMBER_OR_FRACTION = /^(-?(?:\d*\.)?\d+(?:e-?\d+)?)\s*(?:\/(\d+))?$/;

/**
 * The tidied value of the attribute with this name in camel case, or undefined if it is missing or blank.
 * Blank `populations` are an empty world.
 */
export function readAttribute(attributes: Attributes, name: string): unknown {
  const value = tidy(name, attributes[kebab(name)]) ?? undefined;
  return value === "" && name !== "populations" ? undefined : value;
}

/**
 * Text without the spaces and quotes around it; JSON as the value that it holds. Other values stay as they are.
 * In a map, quotes are grass.
 */
function tidy(name: string, value: unknown): unknown {
  if (typeof value !== "string") return value;
  let text = value.trim();
  if (name !== "map") text = text.replace(/^[“”„‘’"']([^]*)[“”‘’"']$/, "$1").trim();
  if (STARTS_AS_JSON.test(text)) {
    try {
      return JSON.parse(text.replace(/[“”]/g, '"'));
    } catch {
      // It may still be a list in braces, such as {ant: 5}.
    }
  }
  if (/[“”„]|^[‘’]/.test(text)) fail(name, `${name} has curly quotes; type straight ones`);
  return text;
}

/** The number in `1500`, `1,500`, `0.15`, `0,15` or `1/512`. Anything else comes back as it is, to be refused. */
export function toNumber(value: unknown): unknown {
  if (typeof value !== "string") return value;
  const text = value.replace(/^0,/, "0.").replace(/,(?=\d{3}\b)/g, "");
  const match = NUMBER_OR_FRACTION.exec(text);
  if (!match || AMBIGUOUS_NUMBER.test(text)) return value;
  const [, dividend, divisor = 1] = match;
  return Number(dividend) / Number(divisor);
}

/** As `toNumber`, and `15%` too. Only a chance may be a percentage: `width="100%"` does not mean one cell. */
export function toChance(value: unknown): unknown {
  const chance = toNumber(`${value}`.replace(/\s*%$/, "e-2"));
  return typeof chance === "number" ? chance : value;
}

/** The words of a list, however they are separated. */
export function words(value: unknown): string[] {
  return `${value}`.toLowerCase().match(/[^\s,;:={}()"']+/g) ?? [];
}

/** A seed as the engine takes it: a number where that is the same seed. */
export function toSeed(value: unknown): unknown {
  const number = Number(value);
  return `${number}` === value && Number.isFinite(number) ? number : value;
}

/** Whether a flag such as `paused` is on. React 18 writes `paused={false}` as the text "false". */
export function parseFlag(value: unknown): boolean {
  return !/^\W*(false|0|no|off|null|undefined)\W*$/i.test(`${value}`);
}

/** An option's attribute: `human-turn` for `humanTurn`. */
export function kebab(name: string): string {
  return name.replace(/[A-Z]/g, "-$&").toLowerCase();
}
