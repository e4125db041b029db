import { fail, MAX_SIDE, rangeOf, refuse, whole } from "../core/mod.ts";
import type { RunRecord, WorldOptions, WorldProfile } from "../mod.ts";
import { explaining } from "./explain.ts";
import { decodeReplay } from "./link.ts";
import { parsePlace, parsePopulations, speciesNames } from "./species.ts";
import { asRules, findProfile, homesOfOption, STOCK_PROFILES } from "./stock.ts";
import { type Attributes, readAttribute, toChance, toNumber, toSeed } from "./values.ts";

/** How a run starts: from options, or from a whole record, which has a `version`. */
export interface Start extends Partial<RunRecord> {
  rules: string;
  options: WorldOptions;
}

const COMMON_OPTIONS = ["rules", "size", "width", "height", "seed", "populations", "place", "map", "replay"];
const STOCK_OPTIONS = [...new Set(STOCK_PROFILES.flatMap(({ options }) => Object.keys(options)))];

/** The names, in camel case, of all that `parseWorld` reads for the stock worlds. `kebab` gives the attribute or flag. */
export const WORLD_OPTIONS: readonly string[] = [...COMMON_OPTIONS, ...STOCK_OPTIONS];

/**
 * The name of the world that the attributes ask for, in `replay` or in `rules`. It need not be a known one.
 * @throws {TextError}
 */
export function parseRules(attributes: Attributes): string {
  return explaining(undefined, () => {
    const replay = readAttribute(attributes, "replay");
    if (replay) return decodeReplay(replay).rules;
    return `${readAttribute(attributes, "rules") ?? STOCK_PROFILES[0].name}`.toLowerCase();
  });
}

/**
 * The world that the attributes ask for, among the stock ones and `others`.
 * @throws {TextError}
 */
export function parseProfile(attributes: Attributes, others: readonly WorldProfile[] = []): WorldProfile {
  const rules = parseRules(attributes);
  return explaining(undefined, () => findProfile(rules, [...STOCK_PROFILES, ...others]));
}

/**
 * Reads the attributes that make a world. `own` names a user's species. With `replay`, the others are ignored; with a
 * `profile`, `rules` is. Who fits where shows only in building the world: `createWorld` does that.
 * @throws {TextError}
 */
export function parseWorld(
  attributes: Attributes,
  own: readonly string[] = [],
  profile: WorldProfile = parseProfile(attributes),
): Start {
  return explaining(profile, () => {
    const replay = readAttribute(attributes, "replay");
    if (replay) return decodeReplay(replay);
    return { rules: profile.name, options: parseOptions(attributes, profile, speciesNames(profile, own)) };
  });
}

function parseOptions(attributes: Attributes, profile: WorldProfile, species: string[]): WorldOptions {
  const parsers: Record<string, (value: unknown) => unknown> = {
    width: toNumber,
    height: toNumber,
    seed: toSeed,
    populations: (value) => parsePopulations(value, species),
    place: (value) => parsePlace(value, species),
    map: parseMap,
  };
  for (const name of STOCK_OPTIONS) parsers[name] = () => fail(name, `${name} needs ${asRules(homesOfOption(name))}`);
  for (const [name, option] of Object.entries(profile.options)) {
    parsers[name] = rangeOf(option).whole ? toNumber : toChance;
  }

  const size = readAttribute(attributes, "size");
  const options: Record<string, unknown> = size === undefined ? {} : parseSize(size);
  for (const [name, parse] of Object.entries(parsers)) {
    const value = readAttribute(attributes, name);
    if (value !== undefined) options[name] = parse(value);
  }
  return options;
}

/** Spaces and commas part the rows, except in lines of single cells, as a spreadsheet writes them. */
function parseMap(value: unknown): string {
  const text = `${value}`.replace(/[,;]/g, " ");
  const hasCellsApart = text.includes("\n") && !/\S\S/.test(text);
  return hasCellsApart ? text.replace(/[^\S\n]/g, "") : text;
}

function parseSize(value: unknown): { width: number; height: number } {
  const sides = typeof value === "object" ? Object.values(value!) : `${value}`.split(/(?:[\sx×*,;]|by)+/i);
  if (sides.length > 2) refuse("size", "a width and a height", value);
  const { width = sides[0], height = sides.at(-1) } = value as WorldOptions;
  const checkSide = (side: unknown): number => whole("size", toNumber(side), 1, MAX_SIDE, "each side of size");
  return { width: checkSide(width), height: checkSide(height) };
}
