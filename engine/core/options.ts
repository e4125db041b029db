import type { Agent, AgentClass } from "./agent.ts";
import type { Direction } from "./constants.ts";
import type { Description, OptionDescription } from "./description.ts";
import { fail, nearMiss, oneOf, refuse, shaped, whole } from "./errors.ts";

/** How one agent starts out. What is left out is drawn at random. */
export interface Traits {
  /** The arguments of its constructor. */
  args?: readonly unknown[];
  /** The direction that it faces, in a world where agents do. */
  facing?: Direction;
}

/** An agent on a chosen cell. */
export interface Placement extends Traits {
  species: string;
  x: number;
  y: number;
}

/** The options of every world. Each may be left out. */
export interface WorldOptions<Kind extends Agent = Agent> {
  /** Cells from west to east, 1 to 4,096. */
  width?: number;
  /** Cells from north to south, 1 to 4,096. */
  height?: number;
  /** A number or text; `42` and `"42"` are the same. Left out: a random one, which `world.seed` reports. */
  seed?: number | string;
  /** Species name to count, at most 4,000,000 in all. Left out: the defaults, and 25 of each of your species. */
  populations?: Readonly<Record<string, number>>;
  /** Agents on chosen cells. With it, `populations` defaults to none. */
  place?: readonly Placement[];
  /** Name to class: added to the stock species, or replacing the one of that name. Names are lower case. */
  species?: Readonly<Record<string, AgentClass<Kind>>>;
  /** Rows of text that set the size and the ground: `.` open, `#` wall, `"` grass, `*` food. */
  map?: string | readonly string[];
}

/** Checked options: a copy, with nothing left to chance, and with the stock species among `species`. */
export interface Options extends WorldOptions {
  width: number;
  height: number;
  seed: number | string;
  species: Record<string, AgentClass>;
  map?: string[];
}

/** The checked value of each of a world's own options, as in `settings(run).sight`. */
export function settings({ options }: { options: Options }): Record<string, number> {
  return options as unknown as Record<string, number>;
}

export const MAX_SIDE = 4096;
const SYMBOLS: Record<string, string> = { wall: "#", grass: '"', food: "*" };

/** Checks and copies a world's options. Who fits where is checked as the run starts. */
export function readOptions(description: Description, given: WorldOptions): Options {
  const { seed = Math.random() * 1e6 | 0, place, populations = place && {}, species = {} } = shaped("options", given);
  const map = given.map === undefined ? given.map : readMap(description, given.map);
  const width = map?.[0].length ?? description.width, height = map?.length ?? description.height;
  const options: Record<string, unknown> = {
    seed: Number.isFinite(seed) || typeof seed === "string" && seed ? seed : refuse("seed", "a number or text", seed),
    populations: populations === undefined ? populations : { ...shaped("populations", populations) },
    place: place === undefined ? place : shaped("place", place, "array").map(copyPlacement),
    species: readSpecies(description, species),
    map,
  };
  const numbers: Record<string, OptionDescription> = {
    width: { default: width, min: map ? width : 1, max: map ? width : MAX_SIDE },
    height: { default: height, min: map ? height : 1, max: map ? height : MAX_SIDE },
    ...description.options,
  };
  for (const name in numbers) {
    const { default: usual, min = 0, max } = numbers[name];
    const value = options[name] = (given as Record<string, unknown>)[name] ?? usual;
    if (value === undefined) continue;
    if (max) whole(name, value, min, max);
    else if (!(typeof value === "number" && value >= 0 && value <= 1)) refuse(name, "a chance from 0 to 1", value);
  }
  for (const name in given) oneOf(name, name, Object.keys(options), "an option");
  return options as unknown as Options;
}

export function copyPlacement<Entry extends Traits>(entry: Entry): Entry {
  const { args } = shaped("place", entry);
  return { ...entry, args: args && [...shaped("args", args, "array")] };
}

function readMap({ ground }: Description, map: unknown): string[] {
  const text = Array.isArray(map) ? map.join("\n") : map, symbols = "." + (SYMBOLS[ground!] ?? "");
  const rows = typeof text === "string" && text.match(/\S+/g) || refuse("map", "rows of text", map);
  rows.forEach((row, y) => {
    const subject = `row ${y + 1} of the map`, wrong = row.match(`[^${symbols}]`);
    if (wrong) refuse("map", [...symbols].join(" or "), wrong[0], subject);
    if (row.length !== rows[0].length) refuse("map", `${rows[0].length} long`, row.length, subject);
  });
  whole("map", Math.max(rows.length, rows[0].length), 1, MAX_SIDE, "a side of the map");
  return rows;
}

function readSpecies(description: Description, own: Record<string, AgentClass>): Record<string, AgentClass> {
  const classes = { ...description.species }, { bases, required = [] } = description;
  for (const [name, Class] of Object.entries(shaped("species", own))) {
    const prototype = Class?.prototype;
    if (!Object.values(bases).some((Base) => prototype instanceof Base || Class === Base)) {
      refuse("species", `a class that extends ${Object.keys(bases).join(" or ")}`, Class, name);
    }
    for (const method of required) {
      if (typeof Reflect.get(prototype, method) === "function") continue;
      const slip = nearMiss(method, Object.getOwnPropertyNames(prototype));
      fail("species", `${name} needs a method ${method}()${slip ? `, not ${slip}()` : ""}`);
    }
    classes[name.toLowerCase()] = Class;
  }
  return classes;
}
