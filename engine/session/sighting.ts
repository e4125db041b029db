import { constantWord, show } from "../core/mod.ts";
import type { Snapshot, World } from "../mod.ts";
import type { Subject } from "./frame.ts";
import { MAX_TEXT, type Still } from "./still.ts";
import type { WatchedWorld } from "./watched-world.ts";

/** The most facts and the most fields of an agent that are shown. */
export const MAX_FIELDS = 16;
const WAYS = ["north", "east", "south", "west"];
const STRIDES = [[0, -1], [1, 0], [0, 1], [-1, 0]];

/** An agent at one step. */
export interface Sighting extends Pick<Subject, "species" | "facts" | "fields" | "horizon"> {
  cell: number;
  /** Whether it was taken from the world itself, which knows more than a still. */
  isWhole: boolean;
}

export function sightInWorld(watched: WatchedWorld, id: number): Sighting | undefined {
  const { world } = watched;
  const snapshot = world.agent(id);
  if (!snapshot) return undefined;
  const { id: _id, glyph: _glyph, color: _color, species, x, y, facing, ...worldsFacts } = snapshot;
  const way = WAYS.indexOf(constantWord(facing) ?? "");
  const facts = { age: watched.ageOf(id), ...way >= 0 && { facing: WAYS[way] }, ...worldsFacts };
  return {
    species,
    cell: y * world.width + x,
    facts: Object.entries(facts).slice(0, MAX_FIELDS).map(([name, value]) => [name, describeFact(value)]),
    fields: fieldsOf(world.instance(id)!).slice(0, MAX_FIELDS),
    horizon: way >= 0 ? horizonOf(world, snapshot, way) : undefined,
    isWhole: true,
  };
}

export function sightInStill({ census }: Still, speciesNames: string[], id: number): Sighting | undefined {
  const row = census.ids.indexOf(id);
  if (row < 0) return undefined;
  const facts: Sighting["facts"] = census.facings ? [["facing", WAYS[census.facings[row] % WAYS.length]]] : [];
  return { species: speciesNames[census.species[row]], cell: census.cells[row], facts, fields: [], isWhole: false };
}

function describeFact(value: unknown): string {
  return typeof value === "string" ? value : show(value);
}

/** An agent that was translated from another language gives its fields as its author wrote them, by this method. */
const OWN_FIELDS = Symbol.for("critter-world.fields");

function fieldsOf(agent: object): Sighting["fields"] {
  const written: object | undefined = Reflect.get(agent, OWN_FIELDS)?.call(agent);
  if (!written) return publicFields(agent);
  return Object.entries(written).map(([name, value]) => [name, describeFact(value).slice(0, MAX_TEXT)]);
}

/** It reads descriptors, because a getter could change the run. */
function publicFields(agent: object): Sighting["fields"] {
  return Object.entries(Object.getOwnPropertyDescriptors(agent))
    .filter(([name, { value }]) => name !== "info" && typeof value !== "function")
    .map(([name, { value }]) => [name, show(value)]);
}

/** The last cell that an agent sees straight ahead, in a world with the option `sight`. */
function horizonOf(world: World, agent: Snapshot, way: number): number | undefined {
  const { sight } = world.options;
  if (sight === undefined) return undefined;
  const [east, south] = STRIDES[way];
  let { x, y } = agent;
  for (let gone = 0; gone < sight && isOpen(world, x + east, y + south); gone++) {
    x += east;
    y += south;
  }
  return y * world.width + x;
}

function isOpen(world: World, x: number, y: number): boolean {
  return x >= 0 && y >= 0 && x < world.width && y < world.height && world.ground(x, y) !== "wall";
}
