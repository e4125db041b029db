import { colorAt, glyphAt } from "../core/population.ts";
import type { Run } from "../core/run.ts";
import type { Scene } from "./protocol.ts";

/** How a species looked in its first member. */
export interface Look {
  color: string;
  glyph: string;
  /** Whether all its members always have that colour. */
  isPlain?: boolean;
}

export function readLook(run: Run, slot: number): Look {
  // A method that only returns a literal need not be called for each of 100,000 agents in each frame.
  const isPlain = /^\w+\(\)\s*\{\s*return\s*"[^"]*";?\s*\}$/.test(`${run.agents[slot].getColor}`);
  return { color: colorAt(run, slot), glyph: glyphAt(run, slot), isPlain };
}

/** Reads what there is to draw. `looks` are by species. */
export function readScene(run: Run, looks: Look[], withGlyphs: boolean): Scene {
  const { length, ground, watched, species } = run, cells = run.cells.subarray(0, length), glyphs = [];
  let inks = run.kinds.subarray(0, length), colors = Array.from(looks, (look) => look?.color);
  if (watched || species.some(({ index, alive }) => alive && !looks[index]?.isPlain)) {
    const indexes = new Map<string, number>();
    inks = new Int32Array(length);
    for (let slot = 0, last, ink = 0; slot < length; slot++) {
      const color = colorAt(run, slot);
      // Neighbours in the list mostly share a colour.
      if (color !== last) indexes.set(last = color, ink = indexes.get(color) ?? indexes.size);
      inks[slot] = ink;
    }
    colors = [...indexes.keys()];
  }
  for (let slot = 0; withGlyphs && slot < length; slot++) glyphs.push(cells[slot] ? glyphAt(run, slot) ?? "" : "");
  return { ground, cells, inks, colors, glyphs };
}
