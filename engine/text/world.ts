import { fail, oneOf, refuse, whole } from "../core/errors.ts";
import { MAX_SIDE } from "../core/options.ts";
import { type RunRecord, type WorldOptions, worlds } from "../mod.ts";
import { explain, homeOf } from "./explain.ts";
import { decodeReplay } from "./link.ts";
import { parsePlace, parsePopulations } from "./species.ts";
import { kebab, tidy, toChance, toNumber, toSeed } from "./values.ts";

/** Values by attribute name, in kebab case: text, or what a property would hold. Other names are ignored. */
export type Attributes = Readonly<Record<string, unknown>>;

/** How a run starts: from options, or from a whole record, which has a `version`. */
export interface Start extends Partial<RunRecord> {
  rules: string;
  options: WorldOptions;
}

const OWN_OPTIONS = Object.values(worlds).flatMap(({ description }) => Object.keys(description.options ?? {}));

/** The names, in camel case, of all that `parseWorld` reads. `kebab` gives the attribute or flag. */
export const WORLD_OPTIONS: readonly string[] = [
  ..."rules size width height seed populations place map replay".split(" "),
  ...OWN_OPTIONS,
];

/** An attribute's tidied value, or undefined if it is missing or blank. Blank `populations` are an empty world. */
export function read(attributes: Attributes, name: string): unknown {
  const value = tidy(name, attributes[kebab(name)]) ?? undefined;
  return value === "" && name !== "populations" ? undefined : value;
}

/** The names of a world's stock species and of a user's own. */
export function speciesNames(rules: string, own: readonly string[] = []): string[] {
  return Object.keys(worlds[rules].description.species).concat(own.map((name) => name.toLowerCase()));
}

/**
 * Reads the attributes that make a world. `own` names a user's species. With `replay`, the others are ignored.
 * Who fits where shows only in building the world: `createWorld` does that.
 * @throws {TextError}
 */
export function parseWorld(attributes: Attributes, own: readonly string[] = []): Start {
  const all = Object.keys(worlds), get = (name: string): unknown => read(attributes, name);
  let [rules] = all;
  try {
    if (get("replay")) return decodeReplay(get("replay"));
    rules = all[oneOf("rules", `${get("rules") ?? rules}`.toLowerCase(), all)];
    const names = speciesNames(rules, own), options: Record<string, unknown> = {};
    const parse = (name: string, parser: (value: unknown, names: string[]) => unknown): void => {
      if (get(name) !== undefined) options[name] = parser(get(name), names);
    };
    if (get("size") !== undefined) [options.width, options.height] = parseSize(get("size"));
    for (const name of ["width", "height"]) parse(name, toNumber);
    parse("seed", toSeed);
    parse("populations", parsePopulations);
    parse("place", parsePlace);
    parse("map", parseMap);
    for (const name of OWN_OPTIONS) {
      const option = worlds[rules].description.options?.[name];
      parse(name, option?.max ? toNumber : toChance);
      if (name in options && !option) fail(name, `${name} needs rules="${homeOf(name)!.name}"`);
    }
    return { rules, options };
  } catch (error) {
    throw explain(error, rules);
  }
}

/** Spaces and commas part the rows, except in lines of single cells, as a spreadsheet writes them. */
function parseMap(value: unknown): string {
  const text = `${value}`.replace(/[,;]/g, " ");
  return /\n/.test(text) && !/\S\S/.test(text) ? text.replace(/[^\S\n]/g, "") : text;
}

function parseSize(value: unknown): number[] {
  const sides = typeof value === "object" ? Object.values(value!) : `${value}`.split(/(?:[\sx×*,;]|by)+/i);
  if (sides.length > 2) refuse("size", "a width and a height", value);
  const { width = sides[0], height = sides.at(-1) } = value as WorldOptions;
  return [width, height].map((side) => whole("size", toNumber(side), 1, MAX_SIDE, "each side of size"));
}
