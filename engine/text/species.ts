import { fail, oneOf, refuse, show, whole } from "../core/errors.ts";
import { MAX_AGENTS } from "../core/population.ts";
import { type Placement, worlds } from "../mod.ts";
import { toNumber, words } from "./values.ts";

function match(word: string, names: readonly string[]): string | undefined {
  const singulars = [
    word.replace(/s$/, ""),
    word.replace(/es$/, ""),
    word.replace(/ies$/, "y"),
    word.replace(/ves$/, "f"),
  ];
  return [word, ...singulars].find((name) => names.includes(name));
}

/** The one of `names` that `value` means, in capitals or the plural too. */
export function parseSpecies(option: string, value: unknown, names: readonly string[]): string {
  const word = `${value}`.toLowerCase(), name = match(word, names);
  if (name) return name;
  const homes = Object.keys(worlds).filter((rules) => match(word, Object.keys(worlds[rules].description.species)));
  if (homes[0]) fail(option, `${show(word)} is not in this world, but in rules="${homes.join('" or "')}"`);
  return names[oneOf(option, word, names, option === "tool" ? option : "a species")];
}

/** A list's words, in groups that each begin with a species. */
function groups(option: string, value: unknown, size: number, expected: string): string[][] {
  const all = words(value), result = [];
  if (all.length % size) refuse(option, expected, value);
  for (let i = 0; i < all.length; i += size) result.push(all.slice(i, i + size));
  return result;
}

/** Reads `ant:25 bird:10`, `25 ants, 10 birds` or an object. */
export function parsePopulations(value: unknown, names: readonly string[]): Record<string, number> {
  const option = "populations", counts = new Map<string, number>();
  const pairs = typeof value === "object"
    ? Object.entries(value!)
    : groups(option, `${value}`.replace(/(\b\d+),(?=\d{3}\b)/g, "$1"), 2, "species with counts")
      .map((pair) => isNaN(+pair[0]) ? pair : pair.reverse());
  for (const [word, count] of pairs) {
    const name = parseSpecies(option, word, names);
    if (counts.has(name)) fail(option, `${option} has ${name} twice`);
    counts.set(name, whole(option, toNumber(count), 0, MAX_AGENTS, `the count of ${name}`));
  }
  return Object.fromEntries([...counts].sort());
}

/** Reads `bird:3,4 ant:5,4` or an array of placements. The engine checks the cells. */
export function parsePlace(value: unknown, names: readonly string[]): Placement[] {
  const entries: Placement[] = Array.isArray(value) ? value : groups("place", value, 3, "species with x,y")
    .map(([species, x, y]) => ({ species, x: toNumber(x), y: toNumber(y) }));
  return entries.map((entry) => ({ ...entry, species: parseSpecies("place", entry?.species, names) }));
}
