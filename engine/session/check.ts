// What comes from a sandbox or a file is data from outside. Each check gives a copy with the right types and bounded
// sizes, or throws.
import { MAX_AGENTS, MAX_SIDE } from "../core/mod.ts";
import type { Terrain, WorldEvent, WorldProfile } from "../mod.ts";
import { decodeReplay, encodeReplay } from "../text/mod.ts";
import { MAX_MARKS, type NamedLook } from "./chronicle.ts";
import type { Contest, Frame, Mark, Scene, Standing, Subject } from "./frame.ts";
import { MAX_FIELDS } from "./sighting.ts";
import { MAX_EVENTS, MAX_TEXT } from "./still.ts";
import { MAX_TRAIL } from "./tracker.ts";

export const MAX_SPECIES = 1000;
const MAX_NEWS = 2 ** 25;
const MAX_NOTICE = 1000;

export function demand(holds: unknown): void {
  if (!holds) throw new Error("the frames make no sense");
}

export function count(value: number, max = 2 ** 31): number {
  demand(Number.isInteger(value) && value >= 0 && value <= max);
  return value;
}

export function list<Item>(items: readonly Item[], max: number, check: (item: Item) => Item): Item[] {
  demand(Array.isArray(items) && items.length <= max);
  return Array.from(items, (item) => check(item));
}

export function optional<Value>(value: Value | undefined, check: (value: Value) => Value): Value | undefined {
  return value === undefined ? undefined : check(value);
}

function number(value: number): number {
  demand(typeof value === "number" && !Number.isNaN(value));
  return value;
}

function text(value: string, max = MAX_TEXT): string {
  demand(typeof value === "string");
  return value.slice(0, max);
}

function oneOf<Value>(value: Value, ...allowed: Value[]): Value {
  demand(allowed.includes(value));
  return value;
}

function table<Value>(entries: Record<string, Value>, check: (value: Value) => Value): Record<string, Value> {
  const checkEntry = ([name, value]: [string, Value]): [string, Value] => [text(name), check(value)];
  return Object.fromEntries(list(Object.entries(entries), MAX_SPECIES, checkEntry));
}

function side(value: number): number {
  demand(value > 0);
  return count(value, MAX_SIDE);
}

export function checkSeed(seed: number | string): number | string {
  return typeof seed === "number" ? number(seed) : text(seed, Infinity);
}

/** A copy of a world's profile. Throws if the data is none. */
export function checkProfile(data: unknown): WorldProfile {
  const profile = Object(data) as WorldProfile;
  return {
    name: text(profile.name),
    width: side(profile.width),
    height: side(profile.height),
    speed: number(profile.speed),
    populations: table(profile.populations, count),
    required: list(profile.required, MAX_SPECIES, text),
    options: table(profile.options, (option) => ({
      default: optional(option.default, number),
      min: optional(option.min, number),
      max: optional(option.max, number),
      fixed: optional(option.fixed, Boolean),
    })),
    layers: table(profile.layers, ({ max, color }) => ({ max: count(max), color: text(color) })),
    edges: oneOf(profile.edges, "wrap", "walls"),
    neighbors: oneOf(profile.neighbors, 4, 8),
    shared: Boolean(profile.shared),
    facing: Boolean(profile.facing),
    ground: oneOf(profile.ground, undefined, "grass", "food", "wall"),
    species: list(profile.species, MAX_SPECIES, text),
    bases: list(profile.bases, MAX_SPECIES, text),
    sprites: table(profile.sprites, text),
  };
}

export function checkLook({ name, color, glyph, sprite }: NamedLook): NamedLook {
  return { name: text(name), color: text(color), glyph: text(glyph), sprite: optional(sprite, text) };
}

export function checkMark({ step, kind, name, value }: Mark): Mark {
  const checkedKind = oneOf(kind, "extinction", "input", "option");
  return { step: count(step), kind: checkedKind, name: text(name), value: optional(value, number) };
}

export function checkContest({ sides, steps, verdict }: Contest): Contest {
  return { sides: list(sides, MAX_SPECIES, text), steps: count(steps), verdict: optional(verdict, text) };
}

function checkStanding(standing: Standing): Standing {
  const { isListed, alive, kills, births, score } = standing;
  const numbers = { alive: count(alive), kills: number(kills), births: number(births), score: number(score) };
  return { ...checkLook(standing), ...numbers, isListed: Boolean(isListed) };
}

function checkEvent({ kind, id, species, x, y, otherId, by, cause, detail }: WorldEvent): WorldEvent {
  return {
    kind: oneOf(kind, "birth", "death", "conversion", "fight", "meal"),
    id: count(id),
    species: text(species),
    x: count(x, MAX_SIDE),
    y: count(y, MAX_SIDE),
    otherId: optional(otherId, count),
    by: optional(by, text),
    cause: optional(cause, text),
    detail: optional(detail, text),
  };
}

function column<Kind extends ArrayLike<number>>(values: Kind, length: number): Kind {
  const isColumn = values instanceof Int32Array || values instanceof Uint16Array || values instanceof Uint8Array;
  demand(isColumn && values.length === length);
  return values;
}

function indexes(values: Int32Array, length: number, limit: number): Int32Array {
  column(values, length);
  for (let i = 0; i < length; i++) if (values[i] < 0 || values[i] >= limit) demand(false);
  return values;
}

function checkTerrain(terrain: Terrain, area: number, profile: WorldProfile): Terrain {
  column(terrain.ground, area);
  for (const name of Object.keys(profile.layers)) column(terrain.layers[name], area);
  // The picture skips a terrain that is the same object as before.
  const hasNothingElse = Object.keys(terrain).length === 2 &&
    Object.keys(terrain.layers).length === Object.keys(profile.layers).length;
  demand(hasNothingElse);
  return terrain;
}

function checkScene(scene: Scene, area: number, profile: WorldProfile, speciesCount: number): Scene {
  const length = count(scene.ids?.length, MAX_AGENTS);
  const colors = list(scene.colors, MAX_AGENTS, text);
  return {
    ids: column(scene.ids, length),
    cells: indexes(scene.cells, length, area),
    species: indexes(scene.species, length, speciesCount),
    inks: indexes(scene.inks, length, colors.length),
    colors,
    glyphs: optional(scene.glyphs, (glyphs) => list(glyphs, length, text)),
    facings: optional(scene.facings, (facings) => column(facings, length)),
    postures: optional(scene.postures, (postures) => column(postures, length)),
    terrain: optional(scene.terrain, (terrain) => checkTerrain(terrain, area, profile)),
    heat: optional(scene.heat, (heat) => column(heat, area)),
  };
}

function checkSubject({ id, species, alive, facts, fields, trail, horizon, fate, fight }: Subject): Subject {
  const checkPair = ([name, value]: [string, string]): [string, string] => [text(name), text(value)];
  demand(trail?.length > 0);
  return {
    id: count(id),
    species: text(species),
    alive: Boolean(alive),
    facts: list(facts, MAX_FIELDS, checkPair),
    fields: list(fields, MAX_FIELDS, checkPair),
    trail: list(trail, MAX_TRAIL, count),
    horizon: optional(horizon, count),
    fate: fate && { step: count(fate.step), cause: text(fate.cause), by: optional(fate.by, text) },
    fight: fight && {
      step: count(fight.step),
      hasWon: Boolean(fight.hasWon),
      rival: text(fight.rival),
      detail: optional(fight.detail, text),
    },
  };
}

/** A copy of a frame. Throws if the data is none. */
export function checkFrame(data: unknown): Frame {
  const frame = Object(data) as Frame;
  const width = side(frame.width);
  const height = side(frame.height);
  const profile = checkProfile(frame.profile);
  const standings = list(frame.standings, MAX_SPECIES, checkStanding);
  return {
    profile,
    width,
    height,
    seed: checkSeed(frame.seed),
    step: count(frame.step),
    furthest: count(frame.furthest),
    last: optional(frame.last, count),
    ended: Boolean(frame.ended),
    endedAt: optional(frame.endedAt, count),
    changedAt: count(frame.changedAt),
    options: table(frame.options, (value) => optional(value, number)!),
    standings,
    news: list(frame.news, MAX_NEWS, count),
    marks: list(frame.marks, MAX_MARKS, checkMark),
    events: list(frame.events, MAX_EVENTS, checkEvent),
    scene: optional(frame.scene, (scene) => checkScene(scene, width * height, profile, standings.length)),
    subject: optional(frame.subject, checkSubject),
    contest: optional(frame.contest, checkContest),
    notice: optional(frame.notice, (notice) => text(notice, MAX_NOTICE)),
    isPast: Boolean(frame.isPast),
    isUnfinished: Boolean(frame.isUnfinished),
    record: optional(frame.record, (record) => decodeReplay(encodeReplay(record))),
  };
}
