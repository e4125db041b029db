// What a critter's step brought about. It is all that can be seen of an actor, which answers nothing.
import type { Grid, WorldEvent } from "../../../mod.ts";
import type { Position } from "../../../worlds/course/checking/mod.ts";
import { withArticle } from "./names.ts";
import type { Watch } from "./recorder.ts";
import { Effect, labelOf, layerEffects, type Offset, rotated, type Setting, type Size } from "./terms.ts";

/** An event of the step, and the id of the agent in whose turn it came. */
export interface Deed {
  event: WorldEvent;
  doer: number;
}

/** By quarter turns clockwise. */
export const TURN_WORDS = ["no turn", "a right turn", "an about turn", "a left turn"];
/** Up to this, each value of a layer is told apart. */
const FINEST_LAYER = 8;

/** Each effect of a critter's last step, with its word. Of a step that it did not outlive, only some are known. */
export function effectsOf(watch: Watch, deeds: readonly Deed[], grid: Grid, setting: Setting): [string, string][] {
  const { id, life, age } = watch;
  const own = deeds.filter(({ doer }) => doer === id).map(({ event }) => event);
  const end = deeds.map(({ event }) => event).find((event) => event.id === id && isEnd(event));
  if (end?.otherId !== undefined) return [];
  const effects: [string, string][] = [
    [Effect.Fate, fateWord(end)],
    [Effect.Kills, list(own.filter((event) => isEnd(event) && event.id !== id).map(victimWord))],
    [Effect.Offspring, list(own.filter(({ kind }) => kind === "birth").map(({ species }) => `a new ${species}`))],
  ];
  const [before, after] = life.positions.slice(age - 1);
  if (!after) return effects;
  const offset = offsetBetween(before, after, setting, grid);
  return [
    ...effects,
    [Effect.Turn, TURN_WORDS[(after.facing - before.facing + 4) % 4]],
    [Effect.Step, setting.description.facing ? paceWord(offset) : stepWord(offset)],
    [Effect.Target, targetWord(watch, rotated(offset, (4 - before.facing) % 4), setting)],
    ...layerWords(watch, before, after, grid, setting),
  ];
}

/** The shortest way from one position to the other. */
export function offsetBetween(from: Position, to: Position, { description }: Setting, size: Size): Offset {
  const along = (distance: number, side: number): number =>
    description.edges === "wrap" ? distance - side * Math.round(distance / side) : distance;
  return [along(to.x - from.x, size.width), along(to.y - from.y, size.height)];
}

export function stepWord([dx, dy]: Offset): string {
  const parts = [];
  if (dy !== 0) parts.push(`${Math.abs(dy)} ${dy < 0 ? "north" : "south"}`);
  if (dx !== 0) parts.push(`${Math.abs(dx)} ${dx < 0 ? "west" : "east"}`);
  return parts.join(" and ") || "no move";
}

export function paceWord([dx, dy]: Offset): string {
  const cells = Math.abs(dx) + Math.abs(dy);
  return cells === 1 ? "1 cell" : `${cells} cells`;
}

function isEnd({ kind }: WorldEvent): boolean {
  return kind === "death" || kind === "conversion";
}

function fateWord(end: WorldEvent | undefined): string {
  if (!end) return "to live";
  return end.kind === "death" ? "to die" : `to become ${withArticle(end.species)}`;
}

function victimWord({ kind, species }: WorldEvent): string {
  return kind === "death" ? `${withArticle(species)} killed` : `one made ${withArticle(species)}`;
}

function list(words: string[]): string {
  return words.sort().join(", ") || "none";
}

function targetWord({ view }: Watch, [dx, dy]: Offset, setting: Setting): string {
  if (dx === 0 && dy === 0) return "no move";
  const side = setting.sides.findIndex(([x, y]) => x === dx && y === dy);
  return side < 0 || side >= view.things.length ? "a leap" : `a cell with ${labelOf(view.things[side], setting)}`;
}

function layerWords({ view }: Watch, from: Position, to: Position, grid: Grid, setting: Setting): [string, string][] {
  const { layers, sides, description } = setting;
  return layers.flatMap((layer, index): [string, string][] => {
    const [left, reached] = layerEffects(layer);
    const { max } = description.layers[layer];
    const was = view.numbers[description.traits.length + index * (sides.length + 1)] ?? 0;
    const behind = grid.get(layer, grid.cell(from.x, from.y));
    const beneath = grid.get(layer, grid.cell(to.x, to.y));
    return [[left, changeWord(was, behind, max)], [reached, amountWord(beneath, max)]];
  });
}

function changeWord(was: number, now: number, max: number): string {
  if (now === was) return "no change";
  if (now === 0 || now === max) return `${now}`;
  return `${Math.abs(now - was)} ${now > was ? "more" : "less"}`;
}

function amountWord(value: number, max: number): string {
  if (max <= FINEST_LAYER || value === 0 || value === max) return `${value}`;
  return value * 2 < max ? "under half" : "over half";
}
