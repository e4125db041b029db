// Answers and arguments as words, which are what is compared: they are the same in every language and spelling.
import { Opponent } from "../../../mod.ts";
import { isPlainObject, spell } from "../../../worlds/course/checking/mod.ts";
import { plainColor } from "../colors.ts";

/** Random colours and counters would fill a cache without end. */
const CACHE_SIZE = 5000;
const colorWords = new Map<unknown, string>();
const otherWords = new Map<unknown, string>();

export function wordFor(method: string, answer: unknown): string {
  if (typeof answer === "object" && answer !== null) return spell(answer);
  const isColor = method === "getColor" && typeof answer === "string";
  const cache = isColor ? colorWords : otherWords;
  let word = cache.get(answer);
  if (word === undefined) {
    word = spell(isColor ? plainColor(answer) : answer);
    if (cache.size === CACHE_SIZE) cache.clear();
    cache.set(answer, word);
  }
  return word;
}

/** A call's arguments. A lone number stays one, so that it can be compared with others. */
export function givenFor(args: readonly unknown[]): string | number {
  if (args.length === 0) return "";
  if (args.length === 1 && typeof args[0] === "number" && spell(args[0]) === `${args[0]}`) return args[0];
  return args.map(wordForArgument).filter((word) => word !== "").join(", ");
}

function wordForArgument(value: unknown): string {
  if (value instanceof Opponent) return value.getSpecies();
  if (typeof value !== "object" || value === null) return wordFor("", value);
  const isData = Array.isArray(value) ||
    (isPlainObject(value) && Object.values(value).every((member) => typeof member !== "function"));
  return isData ? spell(value) : "";
}
