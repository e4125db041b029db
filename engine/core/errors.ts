import { constantName } from "./constants.ts";
import { closest } from "./spelling.ts";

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
  /** The name of the world at fault. */
  declare rules: string;
  /** The part of its definition that failed, such as `"step"`. */
  declare method: string;
  /** The step that was being taken, or was taken last. */
  declare step: number;
}

const LONGEST_SHOWN = 40;

/** Describes any value briefly, without running code that it may carry. */
export function show(value: unknown): string {
  if (typeof value === "string") return JSON.stringify(value.slice(0, LONGEST_SHOWN));
  if (Object(value) === value) return `this ${typeof value}`;
  return constantName(value) ?? String(value);
}

/** Throws an `OptionError`. */
export function fail(option: string, message: string): never {
  throw Object.assign(new OptionError(message), { option });
}

/** Throws in the one style of all wrong input: what it must be, and what it was. */
export function refuse(option: string, expected: string, value: unknown, subject: string = option): never {
  fail(option, `${subject} must be ${expected}, not ${show(value)}`);
}

/**
 * Returns `value` if it is one of the `choices`.
 * @throws {OptionError} that lists them, and calls the value `subject`.
 */
export function expectOneOf<Choice>(value: unknown, choices: readonly Choice[], subject = "its result"): Choice {
  return choices.includes(value as Choice) ? value as Choice : refuseChoice(value, choices, subject);
}

export function refuseChoice(value: unknown, choices: readonly unknown[], subject: string): never {
  fail(subject, `${subject} must be ${choices.map(show).join(" or ")}, not ${show(value)}${hintFor(value, choices)}`);
}

function hintFor(value: unknown, choices: readonly unknown[]): string {
  const meant = typeof value === "string" && closest(value, choices.filter((each) => typeof each === "string"));
  return meant ? `; did you mean ${show(meant)}?` : "";
}

/** Returns `value` if it is a whole number in the range. */
export function whole(option: string, value: unknown, min: number, max: number, subject?: string): number {
  if (typeof value === "number" && Number.isInteger(value) && value >= min && value <= max) return value;
  refuse(option, `a whole number from ${min} to ${max}`, value, subject);
}

/** Returns `value` if it is a plain object, or an array where `kind` says so. */
export function shaped<Value>(option: string, value: Value, kind: "object" | "array" = "object"): Value {
  const actual = Object.prototype.toString.call(value).toLowerCase();
  return actual === `[object ${kind}]` ? value : refuse(option, `an ${kind}`, value);
}

/** The position of `name` among `names`. Throws, with a hint, if it is not there. */
export function oneOf(option: string, name: unknown, names: readonly string[], subject: string = option): number {
  const index = names.indexOf(name as string);
  if (index >= 0) return index;
  if (!names.length) fail(option, `${show(name)} cannot be ${subject}, as this world has none`);
  fail(option, `${subject} must be one of ${names.join(", ")}, not ${show(name)}${hintFor(name, names)}`);
}
