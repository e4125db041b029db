import type { Agent, AgentClass } from "./agent.ts";
import type { Direction } from "./constants.ts";
import { checkOption, type Description } from "./description.ts";
import { oneOf, refuse, shaped, whole } from "./errors.ts";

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
export interface WorldOptions<Member extends Agent = Agent> {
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
  species?: Readonly<Record<string, AgentClass<Member>>>;
  /** Rows of text that set the size and the ground: `.` open, `#` wall, `"` grass, `*` food. */
  map?: string | readonly string[];
}

/** Checked options: a copy, with nothing left to chance, and with the world's own species among `species`. */
export interface Options extends WorldOptions {
  width: number;
  height: number;
  seed: number | string;
  species: Record<string, AgentClass>;
  map?: string[];
  /** The values of the world's own options. */
  settings: Readonly<Record<string, number>>;
}

export const COMMON_OPTIONS: readonly string[] = ["seed", "populations", "place", "species", "map", "width", "height"];
export const MAX_SIDE = 4096;
const RANDOM_SEEDS = 1_000_000;
const SYMBOLS = { wall: "#", grass: '"', food: "*" };

/** Checks and copies a world's options. `species` are all of the run's. Who fits where is checked as it starts. */
export function readOptions(description: Description, given: WorldOptions, species: Options["species"]): Options {
  const { seed = Math.floor(Math.random() * RANDOM_SEEDS), place, populations = place && {} } = given;
  const map = given.map === undefined ? undefined : readMap(description, given.map);
  const names = [...COMMON_OPTIONS, ...Object.keys(description.options)];
  for (const name in given) oneOf(name, name, names, "an option");
  return {
    seed: checkSeed(seed),
    populations: populations === undefined ? undefined : { ...shaped("populations", populations) },
    place: place === undefined ? undefined : shaped("place", place, "array").map(copyPlacement),
    species,
    map,
    width: readSide("width", given.width, description.width, map?.[0].length),
    height: readSide("height", given.height, description.height, map?.length),
    settings: readSettings(description, given),
  };
}

export function checkSeed(seed: number | string): number | string {
  return Number.isFinite(seed) || (typeof seed === "string" && seed) ? seed : refuse("seed", "a number or text", seed);
}

function readSide(name: string, given: number | undefined, usual: number, mapped?: number): number {
  return whole(name, given ?? mapped ?? usual, mapped ?? 1, mapped ?? MAX_SIDE);
}

function readSettings({ options }: Description, given: object): Readonly<Record<string, number>> {
  const settings: Record<string, number> = {};
  for (const [name, option] of Object.entries(options)) {
    const value = Reflect.get(given, name) ?? option.default;
    if (value !== undefined) settings[name] = checkOption(name, option, value);
  }
  return Object.freeze(settings);
}

export function copyPlacement<Entry extends Traits>(entry: Entry): Entry {
  const { args } = shaped("place", entry);
  return { ...entry, args: args && [...shaped("args", args, "array")] };
}

function readMap({ ground }: Description, map: unknown): string[] {
  const text = Array.isArray(map) ? map.join("\n") : map;
  const rows = (typeof text === "string" && text.match(/\S+/g)) || refuse("map", "rows of text", map);
  const symbols = ground ? [".", SYMBOLS[ground]] : ["."];
  rows.forEach((row, y) => {
    const subject = `row ${y + 1} of the map`;
    const wrong = row.match(`[^${symbols.join("")}]`);
    if (wrong) refuse("map", symbols.join(" or "), wrong[0], subject);
    if (row.length !== rows[0].length) refuse("map", `${rows[0].length} long`, row.length, subject);
  });
  whole("map", Math.max(rows.length, rows[0].length), 1, MAX_SIDE, "a side of the map");
  return rows;
}
