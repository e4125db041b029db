import { fail, MAX_AGENTS, oneOf, refuse, show, whole } from "../core/mod.ts";
import { Direction, type Placement, type WorldProfile } from "../mod.ts";
import { asRules, STOCK_PROFILES } from "./stock.ts";
import { toNumber, words } from "./values.ts";

/** The names of a world's species and of a user's own. */
export function speciesNames(profile: WorldProfile, own: readonly string[]): string[] {
  return [...new Set([...profile.species, ...own.map((name) => name.toLowerCase())])];
}

/** The one of `names` that `value` means, in capitals or the plural too. */
export function parseSpecies(option: string, value: unknown, names: readonly string[]): string {
  const word = `${value}`.toLowerCase();
  const name = findSingular(word, names);
  if (name) return name;
  const homes = STOCK_PROFILES.filter(({ species }) => findSingular(word, species));
  if (homes.length > 0) fail(option, `${show(word)} is not in this world, but in ${asRules(homes)}`);
  return names[oneOf(option, word, names, option === "tool" ? option : "a species")];
}

function findSingular(word: string, names: readonly string[]): string | undefined {
  const singulars = [
    word.replace(/s$/, ""),
    word.replace(/es$/, ""),
    word.replace(/ies$/, "y"),
    word.replace(/ves$/, "f"),
  ];
  return [word, ...singulars].find((name) => names.includes(name));
}

/** Reads `ant:25 bird:10`, `25 ants, 10 birds` or an object. */
export function parsePopulations(value: unknown, names: readonly string[]): Record<string, number> {
  const counts = new Map<string, number>();
  const pairs = typeof value === "object" ? Object.entries(value!) : readPairs(`${value}`);
  for (const [word, count] of pairs) {
    const name = parseSpecies("populations", word, names);
    if (counts.has(name)) fail("populations", `populations has ${name} twice`);
    counts.set(name, whole("populations", toNumber(count), 0, MAX_AGENTS, `the count of ${name}`));
  }
  return Object.fromEntries([...counts].sort());
}

function readPairs(text: string): [species: string, count: string][] {
  const withoutThousands = text.replace(/(\b\d+),(?=\d{3}\b)/g, "$1");
  const all = words(withoutThousands);
  if (all.length % 2) refuse("populations", "species with counts", text);
  return Array.from({ length: all.length / 2 }, (_, i) => {
    const [first, second] = all.slice(2 * i, 2 * i + 2);
    return Number.isNaN(Number(first)) ? [first, second] : [second, first];
  });
}

/** Reads `bird:3,4 human:5,4,east` or an array of placements. The engine checks the cells. */
export function parsePlace(value: unknown, names: readonly string[]): Placement[] {
  const entries: Placement[] = Array.isArray(value) ? value : readPlacements(value);
  return entries.map((entry) => ({ ...entry, species: parseSpecies("place", entry?.species, names) }));
}

function readPlacements(value: unknown): Placement[] {
  const all = words(value);
  const placements: Placement[] = [];
  for (let at = 0; at < all.length;) {
    const [species, x, y, nextWord = ""] = all.slice(at, at + 4);
    if (y === undefined) refuse("place", "species with x,y", value);
    const facing: Direction | undefined = Direction[nextWord.toUpperCase() as keyof typeof Direction];
    placements.push({ species, x: toNumber(x) as number, y: toNumber(y) as number, facing });
    at += facing === undefined ? 3 : 4;
  }
  return placements;
}
