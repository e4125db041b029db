import type { Agent, AgentClass } from "./agent.ts";
import type { Direction } from "./constants.ts";
import type { Description } from "./description.ts";
import { nearMiss, OptionError, refuse, refuseName, whole } from "./errors.ts";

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

/** Checked options: a copy, with nothing left to chance. */
export interface Options extends Omit<WorldOptions, "species"> {
  width: number;
  height: number;
  seed: number | string;
  map?: string[];
}

/** All that a run starts from. */
export interface Setup {
  readonly description: Description;
  readonly options: Options;
  /** The world's own options, with their defaults. */
  readonly settings: Readonly<Record<string, number>>;
  /** Every species by name, in order of name. */
  readonly classes: readonly (readonly [string, AgentClass])[];
}

const MAX_SIDE = 4096;
const COMMON = ["width", "height", "seed", "populations", "place", "species", "map"];
const SYMBOLS: Record<string, string> = { wall: "#", grass: '"', food: "*" };

/** Returns `value` if it is an object that holds its entries as properties. */
export function plain<Value>(option: string, value: Value, example: string): Value {
  return Object.prototype.toString.call(value) === "[object Object]"
    ? value
    : refuse(option, `an object such as ${example}`, value);
}

export function checkSeed(seed: unknown): number | string {
  return Number.isFinite(seed) || typeof seed === "string" && seed
    ? seed as number | string
    : refuse("seed", "a number or text, such as 7", seed);
}

/** Checks and copies a world's options. Who fits where is checked as the run starts. */
export function readOptions(description: Description, given: WorldOptions): Setup {
  const { species = {}, ...rest } = plain("options", given, "{ seed: 7 }");
  const settings: Record<string, number> = {};
  for (const name in rest) {
    if (!COMMON.includes(name) && !Object.hasOwn(description.options, name)) {
      refuseName(name, "option", name, [...COMMON, ...Object.keys(description.options)]);
    }
  }
  for (const name in description.options) {
    const { default: usual, min = 0, max } = description.options[name];
    const value = (rest as Record<string, unknown>)[name] ?? usual;
    if (value === undefined) continue;
    if (max) settings[name] = whole(name, value, min, max);
    else if (typeof value === "number" && value >= 0 && value <= 1) settings[name] = value;
    else refuse(name, "a chance from 0 to 1", value);
  }
  const map = given.map === undefined ? undefined : readMap(description, given.map);
  const side = (name: "width" | "height", mapped?: number): number => {
    const value = whole(name, given[name] ?? mapped ?? description[name], 1, MAX_SIDE);
    return mapped && mapped !== value ? refuse(name, `${mapped}, as in the map`, value) : value;
  };
  const { populations, place } = given;
  if (place !== undefined && !Array.isArray(place)) refuse("place", "an array of { species, x, y }", place);
  const options = {
    width: side("width", map?.[0].length),
    height: side("height", map?.length),
    seed: checkSeed(given.seed ?? Math.floor(Math.random() * 1e6)),
    populations: populations === undefined ? place && {} : { ...plain("populations", populations, "{ name: 25 }") },
    place: place?.map(copyPlacement),
    map,
  };
  return { description, options, settings, classes: readSpecies(description, species) };
}

export function copyPlacement<Entry extends Traits>(entry: Entry): Entry {
  const { args } = plain("place", entry, "{ species, x, y, args, facing }");
  if (args !== undefined && !Array.isArray(args)) refuse("place", "an array", args, "args");
  return { ...entry, args: args && [...args] };
}

function readMap({ ground }: Description, map: unknown): string[] {
  const text = Array.isArray(map) ? map.join("\n") : map, symbols = "." + (SYMBOLS[ground!] ?? "");
  const rows = typeof text === "string" && text.match(/\S+/g) || refuse("map", "rows of text", map);
  const stranger = RegExp(`[^${symbols}]`, "u");
  rows.forEach((row, y) => {
    const subject = `row ${y + 1} of the map`, wrong = stranger.exec(row);
    if (wrong) refuse("map", `made of ${[...symbols].join(" and ")}`, wrong[0], subject);
    if (row.length !== rows[0].length) refuse("map", `${rows[0].length} cells long`, row.length, subject);
  });
  whole("map", Math.max(rows.length, rows[0].length), 1, MAX_SIDE, "a side of the map");
  return rows;
}

function readSpecies(description: Description, own: Record<string, AgentClass>): Setup["classes"] {
  const classes = new Map(Object.entries(description.species)), { bases, required } = description;
  for (const [name, Class] of Object.entries(plain("species", own, "{ rabbit: Rabbit }"))) {
    const prototype = Class?.prototype;
    if (!Object.values(bases).some((Base) => prototype instanceof Base || prototype === Base.prototype)) {
      refuse("species", `a class that extends ${Object.keys(bases).join(" or ")}`, Class, name);
    }
    for (const method of required) {
      if (typeof Reflect.get(prototype, method) === "function") continue;
      const hint = nearMiss(method, Object.getOwnPropertyNames(prototype), "is it misspelt as");
      throw new OptionError("species", `${name} needs a method ${method}()${hint}`);
    }
    classes.set(name.toLowerCase(), Class);
  }
  return [...classes].sort(([a], [b]) => a < b ? -1 : 1);
}
