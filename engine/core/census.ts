import { Bit, readingOrderOf, withoutFrame } from "./board.ts";
import type { LayerValues } from "./layers.ts";
import { colorIn, glyphIn } from "./looks.ts";
import type { Run } from "./run.ts";
import { NOWHERE } from "./sentinels.ts";
import type { Snapshot } from "./snapshot.ts";

/** Everyone alive, in order of id, as arrays for drawing. They are new each time, so they can be kept or transferred. */
export interface Census {
  ids: Int32Array;
  /** Each agent's `y * width + x`. */
  cells: Int32Array;
  /** The index of each agent's species in `world.speciesNames`. */
  species: Int32Array;
  /** The index of each agent's colour in `colors`. */
  inks: Int32Array;
  colors: string[];
  /** Only with details. */
  glyphs?: string[];
  /** Only with details, where agents face a direction: 0 north, 1 east, 2 south, 3 west. */
  facings?: Uint8Array;
  /** Only with details: 0 awake, 1 asleep, 2 mating. */
  postures?: Uint8Array;
}

/** What lies beneath the agents, for each cell in reading order. The arrays are new each time. */
export interface Terrain {
  /** 0 open, 1 the world's kind of ground, 2 a wall that was built during the run. */
  ground: Uint8Array;
  layers: Record<string, LayerValues>;
}

/** With `factsOf`, which gives the rules' facts about the agent in a slot, it has the details too. */
export function takeCensus(run: Run, factsOf?: (slot: number) => Partial<Snapshot>): Census {
  const slots = livingSlots(run);
  const count = slots.length;
  const ids = new Int32Array(count);
  const cells = new Int32Array(count);
  const species = new Int32Array(count);
  for (let i = 0; i < count; i++) {
    const slot = slots[i];
    ids[i] = run.ids[slot];
    cells[i] = readingOrderOf(run, run.cells[slot]);
    species[i] = run.breeds[slot];
  }
  const census = { ids, cells, species, ...readColors(run, slots) };
  return factsOf ? { ...census, ...readDetails(run, slots, factsOf) } : census;
}

function readDetails(run: Run, slots: Int32Array, factsOf: (slot: number) => Partial<Snapshot>): Partial<Census> {
  const glyphs: string[] = [];
  const facings = run.hasFacing ? new Uint8Array(slots.length) : undefined;
  const postures = new Uint8Array(slots.length);
  for (let i = 0; i < slots.length; i++) {
    glyphs.push(glyphIn(run, slots[i]));
    if (facings) facings[i] = run.ways[slots[i]];
    postures[i] = postureIn(factsOf(slots[i]));
  }
  return { glyphs, facings, postures };
}

export function livingSlots({ length, alive, cells }: Run): Int32Array {
  const slots = new Int32Array(alive);
  let count = 0;
  for (let slot = 0; slot < length; slot++) if (cells[slot] !== NOWHERE) slots[count++] = slot;
  return slots;
}

function postureIn({ asleep, mating }: Partial<Snapshot>): number {
  if (mating) return 2;
  return asleep ? 1 : 0;
}

function readColors(run: Run, slots: Int32Array): Pick<Census, "inks" | "colors"> {
  const inks = new Int32Array(slots.length);
  const colors: string[] = [];
  const inkByColor = new Map<string, number>();
  // A species mostly has one colour, so its last one saves nearly every look-up.
  const lastInks = new Int32Array(run.species.length);
  for (let i = 0; i < slots.length; i++) {
    const color = colorIn(run, slots[i]);
    const species = run.breeds[slots[i]];
    if (i === 0 || colors[lastInks[species]] !== color) {
      if (!inkByColor.has(color)) inkByColor.set(color, colors.push(color) - 1);
      lastInks[species] = inkByColor.get(color)!;
    }
    inks[i] = lastInks[species];
  }
  return { inks, colors };
}

const LOWEST_BITS = 0x01010101;

export function readTerrain(run: Run): Terrain {
  const area = run.width * run.height;
  const words = new Int32Array(Math.ceil(area / 4));
  const ground = new Uint8Array(words.buffer, 0, area);
  if (run.description.ground) {
    ground.set(withoutFrame(run, run.bytes));
    // Four cells at a time: a wall and growth each count 1, and a barricade is both.
    for (let i = 0; i < words.length; i++) {
      words[i] = (words[i] & (Bit.Wall * LOWEST_BITS)) + ((words[i] & (Bit.Growth * LOWEST_BITS)) >> 1);
    }
  }
  const layers = run.layers.map(({ name, values }) => [name, withoutFrame(run, values)]);
  return { ground, layers: Object.fromEntries(layers) };
}
