// Colours and glyphs. A species' methods for them may have side effects, so they are read at set times and kept.
import type { Agent } from "./agent.ts";
import { Bit, stepFrom } from "./board.ts";
import { STAYING } from "./directions.ts";
import { refuse } from "./errors.ts";
import { Flag } from "./flag.ts";
import { hoistInts, hoistList } from "./hoist.ts";
import { everyoneOn } from "./occupancy.ts";
import type { LookMethod } from "./policy.ts";
import { GONE, type Species, speciesIn } from "./population.ts";
import type { Run } from "./run.ts";
import { beginTurn, Purpose, turn } from "./turn.ts";

const LONGEST_LOOK = 999;

/** What others are shown of an answer. A giant text costs its maker nothing, but would exhaust the memory of a rival that reads it. */
export function acceptLook(run: Run, slot: number, method: LookMethod, answer: unknown): string {
  if (typeof answer !== "string" || answer.length > LONGEST_LOOK) refuse("its result", "short text", answer);
  return speciesIn(run, slot).policy.censor?.(method, answer) ?? answer;
}

/** Reads an agent's colour and glyph, in its turn. */
export function readLooks(run: Run, slot: number): void {
  const agent = run.agents[slot];
  turn.method = "getColor";
  run.colors[slot] = acceptLook(run, slot, "getColor", agent.getColor());
  turn.method = "toString";
  run.glyphs[slot] = acceptLook(run, slot, "toString", agent.toString());
}

/** Reads everyone's looks, but for those that are fixed at birth. */
export function readEveryonesLooks(run: Run): void {
  if (!run.species.some(hasLooksToRead)) return;
  const agents = hoistList(run.agents);
  const colors = hoistList(run.colors);
  const glyphs = hoistList(run.glyphs);
  const ids = hoistInts(run.ids);
  const breeds = hoistInts(run.breeds);
  const { hasConstantMethods, length, species } = run;
  for (let slot = 0; slot < length; slot++) {
    const agent = agents[slot];
    if (agent === GONE) continue;
    const breed = breeds[slot];
    beginTurn(slot, ids[slot], Purpose.Look);
    if (!(hasConstantMethods && species[breed].policy.hasFixedColor)) {
      turn.method = "getColor";
      const color = breed & 1 ? askOddForColor(agent) : askEvenForColor(agent);
      if (color !== colors[slot]) colors[slot] = acceptLook(run, slot, "getColor", color);
    }
    if (!(hasConstantMethods && species[breed].policy.hasFixedGlyph)) {
      turn.method = "toString";
      const glyph = breed & 1 ? askOddForGlyph(agent) : askEvenForGlyph(agent);
      if (glyph !== glyphs[slot]) glyphs[slot] = acceptLook(run, slot, "toString", glyph);
    }
  }
}

// V8 inlines a call only while it has met at most four classes. With the species shared between two, that is eight,
// which makes a kingdom of five species a fifth faster.
const askOddForColor = (agent: Agent): string => agent.getColor();
const askEvenForColor = (agent: Agent): string => agent.getColor();
const askOddForGlyph = (agent: Agent): string => agent.toString();
const askEvenForGlyph = (agent: Agent): string => agent.toString();

function hasLooksToRead({ alive, policy }: Species): boolean {
  return alive > 0 && !(policy.hasFixedColor && policy.hasFixedGlyph);
}

/** From now on, reads looks at the set times. Until now, nobody could tell when they were read. */
export function beginKeepingLooks(run: Run): void {
  run.keepsLooks = Flag.Yes;
  // The dead get their rows too, as an array with gaps is slow.
  for (let slot = 0; slot < run.length; slot++) {
    run.colors.push("");
    run.glyphs.push("");
  }
  readEveryonesLooks(run);
}

export function colorIn(run: Run, slot: number): string {
  return run.keepsLooks ? run.colors[slot] : run.agents[slot].getColor();
}

export function glyphIn(run: Run, slot: number): string {
  return run.keepsLooks ? run.glyphs[slot] : run.agents[slot].toString();
}

/** The glyph of a cell's occupant, else `growth` for grass or food, else a space. */
export function glyphOn(run: Run, cell: number, growth: string): string {
  const byte = run.bytes[cell];
  if (byte & Bit.Occupied) return glyphIn(run, run.isShared ? everyoneOn(run, cell)[0] : run.occupants[cell]);
  return byte & Bit.Growth ? growth : " ";
}

/** Notes the glyphs on the four cells next to an agent, and on its own. */
export function noteNeighbors(run: Run, slot: number, growth: string): void {
  const { sightings, bytes, row } = run;
  const cell = run.cells[slot];
  const around = bytes[cell - row] | bytes[cell + 1] | bytes[cell + row] | bytes[cell - 1];
  while (sightings.length <= slot) sightings.push(undefined);
  sightings[slot] = around || run.isShared ? glyphsAround(run, cell, growth) : glyphIn(run, slot);
}

function glyphsAround(run: Run, cell: number, growth: string): string[] {
  const toward = (way: number): string => glyphOn(run, stepFrom(run, cell, way), growth);
  return [toward(0), toward(1), toward(2), toward(3), toward(STAYING)];
}

export function notedNeighbor({ sightings }: Run, slot: number, way: number): string {
  const noted = sightings[slot];
  if (typeof noted === "string") return way === STAYING ? noted : " ";
  return noted?.[way] ?? " ";
}
