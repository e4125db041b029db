import { constantName } from "./constants.ts";

/** A wrong option or argument. The call that threw it changed nothing. */
export class OptionError extends Error {
  override name = "OptionError";
  /** The option or argument at fault. */
  declare readonly option: string;

  constructor(option: string, message: string) {
    super(message);
    this.option = option;
  }
}

/** A species' method threw, or returned the wrong kind of value. `cause` holds what it threw. */
export class SpeciesError extends Error {
  override name = "SpeciesError";
  /** The name of the species at fault. */
  declare readonly species: string;
  /** The method that failed, or `"constructor"`. */
  declare readonly method: string;
  /** The step that was being taken; the present step if it failed while being added. */
  declare readonly step: number;

  constructor(species: string, method: string, step: number, cause: unknown) {
    super(`${species}.${method}() failed in step ${step}: ${cause instanceof Error ? cause.message : show(cause)}`, {
      cause,
    });
    Object.assign(this, { species, method, step });
  }
}

/** Describes any value briefly, without running code that it may carry. */
export function show(value: unknown): string {
  if (typeof value === "string") return JSON.stringify(value.slice(0, 40));
  return constantName(value) ?? (Object(value) === value ? `this ${typeof value}` : String(value));
}

/** Throws in the one style of all wrong input: what it must be, and what it was. */
export function refuse(option: string, expected: string, value: unknown, subject: string = option): never {
  throw new OptionError(option, `${subject} must be ${expected}, not ${show(value)}`);
}

/** Returns `value` if it is a whole number in the range. */
export function whole(option: string, value: unknown, min: number, max: number, subject?: string): number {
  return Number.isInteger(value) && value as number >= min && value as number <= max
    ? value as number
    : refuse(option, `a whole number from ${min} to ${max}`, value, subject);
}

/** The position of `value` among the `count` constants from `first` on. Throws if it is not one of them. */
export function choice(value: unknown, first: number, count: number, subject?: string): number {
  if (typeof value === "number") {
    const index = value - first;
    if (index === (index & 7) && index < count) return index & 7;
  }
  return refuseChoice(value, first, count, subject);
}

function refuseChoice(value: unknown, first: number, count: number, subject = "its result"): never {
  return refuse(subject, `one of ${Array.from({ length: count }, (_, i) => show(first + i)).join(", ")}`, value);
}

/** A hint such as ` (did you mean "ant"?)`, if one of the names is a slip away from `word`. */
export function nearMiss(word: string, names: string[], lead = "did you mean"): string {
  const match = names.find((name) => within(1 + +(name.length > 4), word.toLowerCase(), name.toLowerCase()));
  return match ? ` (${lead} "${match}"?)` : "";
}

function within(edits: number, a: string, b: string): boolean {
  if (!a || !b || edits < 0) return a.length + b.length <= edits;
  const restA = a.slice(1), restB = b.slice(1);
  if (a[0] === b[0]) return within(edits, restA, restB);
  return within(edits - 1, restA, b) || within(edits - 1, a, restB) || within(edits - 1, restA, restB);
}

/** Throws for a name that is not among `names`. */
export function refuseName(option: string, what: string, name: unknown, names: string[]): never {
  const hint = typeof name === "string" ? nearMiss(name, names) : "";
  throw new OptionError(option, `there is no ${what} ${show(name)}${hint}; choose from ${names.join(", ")}`);
}
