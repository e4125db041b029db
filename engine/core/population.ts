// The agents of a run, as columns. A "slot" is a row, and rows are in order of id. The dead stay in their rows, on the
// cell `NOWHERE`, until `compact` drops them.
import { type Agent, type AgentClass, rememberedSlot, rememberSlot } from "./agent.ts";
import { fail, oneOf, refuse } from "./errors.ts";
import type { Flag } from "./flag.ts";
import type { Policy } from "./policy.ts";
import { NOBODY, NOWHERE } from "./sentinels.ts";
import { beginTurn, turn } from "./turn.ts";

/** The most agents that options and inputs may bring into a world at one time. */
export const MAX_AGENTS = 4_000_000;

/** Takes the place of the dead in `agents`, so that finding an agent there proves it alive. */
export const GONE = Object.freeze({}) as Agent;

/** How a species has fared in a run. */
export interface Tally {
  alive: number;
  kills: number;
  /** Those born or converted in a step, so not those that were placed or added. */
  births: number;
}

/** A species within one run. */
export interface Species extends Tally {
  readonly name: string;
  /** Its position among the run's species, which are in order of name. */
  readonly index: number;
  readonly Class: AgentClass;
  readonly isQuiet: boolean;
  readonly policy: Policy;
  /** Whether it was asked for, added or born. */
  isListed: boolean;
  /** Whether it has ever had a member. */
  hasLived: boolean;
  /** What the rules have awarded it. */
  points: number;
  /** The bits that a member sets in its cell's byte. */
  marks: number;
}

/** Numbers by slot, in a box that outlasts their growing. */
export interface Column {
  values: Int32Array;
}

export interface Population {
  readonly species: Species[];
  readonly speciesByName: Map<string, Species>;
  /** The rows in use, the dead included. */
  length: number;
  alive: number;
  nextId: number;
  readonly agents: Agent[];
  /** The slot that is tried first for an agent whose turn it is not. */
  latestOther: number;
  ids: Int32Array;
  cells: Int32Array;
  /** The index of each agent's species. */
  breeds: Int32Array;
  /** The way that each agent faces. Empty in a world where they do not. */
  ways: Int32Array;
  /** A column for each of the world's traits. */
  readonly traits: Column[];
  readonly hasFacing: Flag;
  /** Whether a species that is not quiet has lived. Only then are the lists of text below kept. */
  keepsLooks: Flag;
  readonly colors: string[];
  readonly glyphs: string[];
  /** What each agent last noted of its neighbours, by way; just its own glyph, if all round was bare. */
  readonly sightings: (string[] | string | undefined)[];
}

/** A check builds thousands of small worlds, one agent at a time. */
const LEAST_GROWTH = 16;

/** Makes room for `count` more rows. This may replace the columns. */
export function reserve(population: Population, count: number): void {
  if (population.length + count > population.ids.length) grow(population, population.length + count);
}

function grow(population: Population, needed: number): void {
  const capacity = Math.max(needed, LEAST_GROWTH + Math.floor(population.ids.length * 1.25));
  const grown = (column: Int32Array): Int32Array => {
    const larger = new Int32Array(capacity);
    larger.set(column);
    return larger;
  };
  population.ids = grown(population.ids);
  population.cells = grown(population.cells);
  population.breeds = grown(population.breeds);
  if (population.hasFacing) population.ways = grown(population.ways);
  for (const trait of population.traits) trait.values = grown(trait.values);
}

export function speciesIn({ species, breeds }: Population, slot: number): Species {
  return species[breeds[slot]];
}

/** The species of this name, in any capitals. */
export function findSpecies(population: Population, name: string, option = "species"): Species {
  return population.speciesByName.get(name) ?? findSpeciesLoosely(population, name, option);
}

function findSpeciesLoosely({ species }: Population, name: unknown, option: string): Species {
  const names = species.map((each) => each.name);
  return species[oneOf(option, typeof name === "string" ? name.toLowerCase() : name, names, "a species")];
}

/** The slot of the living agent with this id, or `NOBODY`. */
export function slotWithId({ length, ids, cells }: Population, id: number): number {
  const slot = countLeading(length, (index) => ids[index] < id);
  return slot < length && ids[slot] === id && cells[slot] !== NOWHERE ? slot : NOBODY;
}

/** By halving: how many of the indexes below `length` pass a test that only the first few of them do. */
export function countLeading(length: number, test: (index: number) => boolean): number {
  let low = 0;
  let high = length;
  while (low < high) {
    const middle = (low + high) >> 1;
    if (test(middle)) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** The slot of an agent that is alive in this run, or `NOBODY`. */
export function livingSlot(population: Population, agent: unknown): number {
  const { agents, latestOther } = population;
  if (typeof agent !== "object" || agent === null) return NOBODY;
  if (latestOther < agents.length && agent === agents[latestOther]) return latestOther;
  const slot = rememberedSlot(agent);
  if (slot === NOBODY || agent !== agents[slot]) return NOBODY;
  population.latestOther = slot;
  return slot;
}

/** The agent in a slot, for the rules, which will soon speak of it. */
export function handOut(population: Population, slot: number): Agent {
  population.latestOther = slot;
  return population.agents[slot];
}

/** The slot of an agent, which must be alive in this run. */
export function slotOf(population: Population, agent: Agent): number {
  return hasTheTurn(population, agent) ? turn.slot : slotOfAnother(population, agent);
}

/** The rules nearly always speak of that agent, and asking the object for its slot is slow once there are five classes. */
export function hasTheTurn(population: Population, agent: unknown): boolean {
  const slot = turn.slot;
  return slot >= 0 && agent === population.agents[slot];
}

/** Hands the turn to the living agent in a slot. */
export function giveTurn(population: Population, slot: number, purpose: number): void {
  beginTurn(slot, population.ids[slot], purpose);
}

function slotOfAnother(population: Population, agent: unknown): number {
  const slot = livingSlot(population, agent);
  if (slot !== NOBODY) return slot;
  if (Object(agent) === agent && rememberedSlot(agent as object) !== NOBODY) {
    fail("agent", "that agent is dead; after die() or become(), return");
  }
  refuse("agent", "one that this world has made", agent, "an agent");
}

/** Drops the rows of the dead. Slots change, ids do not. */
export function compact(population: Population): void {
  const { length, ids, cells, breeds, ways, traits, agents, colors, glyphs, sightings } = population;
  const { hasFacing, keepsLooks } = population;
  const hasSightings = sightings.length > 0;
  let kept = 0;
  while (kept < length && cells[kept] !== NOWHERE) kept++;
  for (let slot = kept; slot < length; slot++) {
    if (cells[slot] === NOWHERE) continue;
    ids[kept] = ids[slot];
    cells[kept] = cells[slot];
    breeds[kept] = breeds[slot];
    agents[kept] = agents[slot];
    rememberSlot(agents[kept], kept);
    if (hasFacing) ways[kept] = ways[slot];
    for (let i = 0; i < traits.length; i++) traits[i].values[kept] = traits[i].values[slot];
    if (keepsLooks) colors[kept] = colors[slot];
    if (keepsLooks) glyphs[kept] = glyphs[slot];
    if (hasSightings) sightings[kept] = sightings[slot];
    kept++;
  }
  for (const { values } of traits) values.fill(0, kept, length);
  for (const list of [agents, colors, glyphs, sightings]) list.length = Math.min(list.length, kept);
  cells.fill(NOWHERE, kept, length);
  population.length = kept;
}
