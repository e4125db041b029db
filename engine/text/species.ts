import { fail, oneOf, refuse, show, whole } from "../core/errors.ts";
import { MAX_AGENTS } from "../core/population.ts";
import { Direction, type Placement, worlds } from "../mod.ts";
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

function readPairs(text: string): string[][] {
  const all = words(text.replace(/(\b\d+),(?=\d{3}\b)/g, "$1")), pairs = [];
  if (all.length % 2) refuse("populations", "species with counts", text);
  for (let i = 0; i < all.length; i += 2) pairs.push(isNaN(+all[i]) ? [all[i], all[i + 1]] : [all[i + 1], all[i]]);
  return pairs;
}

/** Reads `ant:25 bird:10`, `25 ants, 10 birds` or an object. */
export function parsePopulations(value: unknown, names: readonly string[]): Record<string, number> {
  const option = "populations", counts = new Map<string, number>();
  const pairs = typeof value === "object" ? Object.entries(value!) : readPairs(`${value}`);
  for (const [word, count] of pairs) {
    const name = parseSpecies(option, word, names);
    if (counts.has(name)) fail(option, `${option} has ${name} twice`);
    counts.set(name, whole(option, toNumber(count), 0, MAX_AGENTS, `the count of ${name}`));
  }
  return Object.fromEntries([...counts].sort());
}

function readPlacements(value: unknown): Placement[] {
  const all = words(value), entries = [];
  for (let i = 0; i < all.length;) {
    const species = all[i++], x = toNumber(all[i++]), y = toNumber(all[i++]);
    const facing = Direction[all[i]?.toUpperCase() as "NORTH"];
    if (i > all.length) refuse("place", "species with x,y", value);
    if (facing) i++;
    entries.push({ species, x, y, facing });
  }
  return entries as Placement[];
}

/** Reads `bird:3,4 human:5,4,east` or an array of placements. The engine checks the cells. */
export function parsePlace(value: unknown, names: readonly string[]): Placement[] {
  const entries: Placement[] = Array.isArray(value) ? value : readPlacements(value);
  return entries.map((entry) => ({ ...entry, species: parseSpecies("place", entry?.species, names) }));
}
