// For a source that runs other people's code: its frames are data from outside.
import { MARGIN } from "../core/grid.ts";
import { MAX_SIDE } from "../core/options.ts";
import { decodeReplay, encodeReplay } from "../text/mod.ts";
import type { Frame, Scene, Standing, Subject } from "./protocol.ts";
import { MAX_FIELDS, MAX_TRAIL } from "./tracker.ts";

const MAX_SPECIES = 1000, MAX_TEXT = 200, MAX_LIST = 2 ** 25;

function demand(holds: unknown): void {
  if (!holds) throw new Error("the sandbox sent a frame that makes no sense");
}

function count(value: number, max = 2 ** 31): number {
  demand(Number.isInteger(value) && value >= 0 && value <= max);
  return value;
}

function text(value: string): string {
  demand(typeof value === "string");
  return value.slice(0, MAX_TEXT);
}

function list<Item>(items: Item[], max: number, check: (item: Item) => Item): Item[] {
  demand(Array.isArray(items) && items.length <= max);
  return Array.from(items, (item) => check(item));
}

function optional<Value>(value: Value | undefined, check: (value: Value) => Value): Value | undefined {
  return value === undefined ? value : check(value);
}

function checkStanding({ name, isListed, alive, kills, births, score, color, glyph }: Standing): Standing {
  [alive, kills, births, score].forEach((value) => count(value, Number.MAX_SAFE_INTEGER));
  return {
    name: text(name),
    isListed: !!isListed,
    alive,
    kills,
    births,
    score,
    color: text(color),
    glyph: text(glyph),
  };
}

function checkScene({ ground, cells, inks, colors, glyphs, heat }: Scene, size: number): Scene {
  demand(ground instanceof Uint8Array && ground.length === size && cells instanceof Int32Array);
  demand(inks instanceof Int32Array);
  demand(!heat || heat instanceof Uint16Array);
  // A species that never lived has no colour, and an agent whose birth failed has no looks.
  const look = (value: string): string => text(value ?? "");
  return { ground, cells, inks, colors: list(colors, MAX_LIST, look), glyphs: list(glyphs, cells.length, look), heat };
}

function checkSubject({ id, species, alive, facts, fields, trail, horizon, fate }: Subject): Subject {
  const pairs = (all: string[][]): string[][] => list(all, MAX_FIELDS, (pair) => list(pair, 2, text));
  return {
    id: count(id),
    species: text(species),
    alive: !!alive,
    facts: pairs(facts),
    fields: pairs(fields),
    trail: list(trail, MAX_TRAIL, count),
    horizon: optional(horizon, count),
    fate: fate && [count(fate[0]), text(fate[1]), optional(fate[2], text)],
  };
}

/** A copy of a frame with the right types and bounded sizes. Throws if the data is no frame. */
export function checkFrame(data: unknown): Frame {
  const frame = Object(data) as Frame, { seed } = frame;
  const width = count(frame.width, MAX_SIDE), height = count(frame.height, MAX_SIDE);
  demand(width && height && (typeof seed === "string" || typeof seed === "number"));
  return {
    width,
    height,
    seed,
    step: count(frame.step),
    furthest: count(frame.furthest),
    ended: !!frame.ended,
    endedAt: optional(frame.endedAt, count),
    changedAt: count(frame.changedAt),
    standings: list(frame.standings, MAX_SPECIES, checkStanding),
    news: list(frame.news, MAX_LIST, count),
    scene: frame.scene && checkScene(frame.scene, (width + 1) * (height + 2 * MARGIN)),
    subject: frame.subject && checkSubject(frame.subject),
    record: frame.record && decodeReplay(encodeReplay(frame.record)),
  };
}
