import { constantName } from "./constants.ts";

/** A wrong option or argument. The call that threw it changed nothing. */
export class OptionError extends Error {
  override name = "OptionError";
  /** The option or argument at fault. */
  declare option: string;
}

/** A species' method threw, or returned the wrong kind of value. `cause` holds what it threw. */
export class SpeciesError extends Error {
  override name = "SpeciesError";
  /** The name of the species at fault. */
  declare species: string;
  /** The method that failed, or `"constructor"`. */
  declare method: string;
  /** The step that was being taken; the present step if it failed while being added. */
  declare step: number;
}

/** A world's rules threw, or made a wrong call. `cause` holds what was thrown. */
export class RulesError extends Error {
  override name = "RulesError";
  declare rules: string;
  declare method: string;
  declare step: number;
}

/** Describes any value briefly, without running code that it may carry. */
export function show(value: unknown): string {
  if (typeof value === "string") return JSON.stringify(value.slice(0, 40));
  return constantName(value) ?? (Object(value) === value ? `this ${typeof value}` : String(value));
}

export function fail(option: string, message: string): never {
  throw Object.assign(new OptionError(message), { option });
}

/** Throws in the one style of all wrong input: what it must be, and what it was. */
export function refuse(option: string, expected: string, value: unknown, subject: string = option): never {
  fail(option, `${subject} must be ${expected}, not ${show(value)}`);
}

/** Returns `value` if it is a whole number in the range. */
export function whole(option: string, value: unknown, min: number, max: number, subject?: string): number {
  return Number.isInteger(value) && value as number >= min && value as number <= max
    ? value as number
    : refuse(option, `a whole number from ${min} to ${max}`, value, subject);
}

/** Returns `value` if it is a plain object, or an array where `kind` says so. */
export function shaped<Value>(option: string, value: Value, kind: "object" | "array" = "object"): Value {
  return ({}).toString.call(value).toLowerCase() === `[object ${kind}]` ? value : refuse(option, `an ${kind}`, value);
}

/** The position of `value` among the `count` constants from `first`, a multiple of 8, on. Throws if it is not one of them. */
export function choice(value: unknown, first: number, count: number, subject?: string): number {
  return isAmong(value as number, first, count) ? (value as number) & 7 : refuseChoice(value, first, count, subject);
}

function isAmong(value: number, first: number, count: number): boolean {
  return value === (value & 7 | first) && (value & 7) < count;
}

function refuseChoice(value: unknown, first: number, count: number, subject = "its result"): never {
  refuse(subject, Array.from({ length: count }, (_, i) => show(first + i)).join(" or "), value);
}

/** The first of the names that is a slip or two away from `word`. */
export function nearMiss(word: string, names: readonly string[]): string | undefined {
  const leftOver = (a: string, b: string): number =>
    [...a.toLowerCase()].reduce((rest, letter) => rest.replace(letter, ""), b.toLowerCase()).length;
  return names.find((name) => leftOver(name, word) + leftOver(word, name) < Math.min(name.length - 1, 3));
}

/** The position of `name` among `names`. Throws, with a hint, if it is not there. */
export function oneOf(option: string, name: unknown, names: readonly string[], subject?: string): number {
  const index = names.indexOf(name as string);
  if (index >= 0) return index;
  const hint = typeof name === "string" && nearMiss(name.slice(0, 40), names);
  fail(
    option,
    `${subject ?? option} must be one of ${names.join(", ")}, not ${show(name)}` +
      (hint ? `; did you mean ${show(hint)}?` : ""),
  );
}
