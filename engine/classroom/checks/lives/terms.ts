// What the parts of a stage agree on: what can stand beside a critter, and what a step can bring about.
import type { Description } from "../../../mod.ts";
import type { Staging } from "../../../worlds/course/checking/mod.ts";
import type { Setup } from "../data/mod.ts";
import { stagingOf } from "../subject.ts";

/** What is on a cell. `Setup.strangers` are numbered from `FirstStranger` on. */
export const enum Thing {
  Nothing,
  Wall,
  /** Grass or food. */
  Growth,
  /** Another of the critter's own species. */
  Kin,
  /** One of a species that the setup does not name. */
  Unknown,
  FirstStranger,
}

/** The effects of a step, which are recorded as if they were methods. Each layer has two more: see `layerEffects`. */
export const Effect = {
  Step: "(step)",
  Turn: "(turn)",
  Target: "(target)",
  Kills: "(kills)",
  Offspring: "(offspring)",
  Fate: "(fate)",
} as const;

/** What becomes of a layer on the cell that a critter began its step on, and what it is on the cell where it ends. */
export function layerEffects(layer: string): [left: string, reached: string] {
  return [`(${layer} left)`, `(${layer} reached)`];
}

export function isEffect(method: string): boolean {
  return method.startsWith("(");
}

export function isLayerEffect(method: string): boolean {
  return isEffect(method) && !Object.values<string>(Effect).includes(method);
}

export function isLook(method: string): boolean {
  return method === "getColor" || method === "toString";
}

export interface Size {
  readonly width: number;
  readonly height: number;
}

/** Cells to the east and the south; for a critter that faces a direction, to its right and behind it. */
export type Offset = readonly [dx: number, dy: number];

const FOUR_SIDES: readonly Offset[] = [[0, -1], [1, 0], [0, 1], [-1, 0]];
const CORNERS: readonly Offset[] = [[1, -1], [1, 1], [-1, 1], [-1, -1]];
/** Users' actors can look further than their neighbours. */
const USUAL_REACH = 3;

/** A setup, with what follows from its world. */
export interface Setting {
  readonly species: string;
  readonly setup: Setup;
  readonly description: Description;
  /** Only the stock worlds and their variations have one. */
  readonly staging: Staging | undefined;
  readonly sides: readonly Offset[];
  readonly reach: number;
  readonly layers: readonly string[];
}

export function settingOf(species: string, setup: Setup, description: Description): Setting {
  const staging = stagingOf(description);
  const sides = description.neighbors === 8 ? [...FOUR_SIDES, ...CORNERS] : FOUR_SIDES;
  const reach = staging ? staging.reach ?? 1 : USUAL_REACH;
  return { species, setup, description, staging, sides, reach, layers: Object.keys(description.layers) };
}

/** The offset after so many quarter turns clockwise. */
export function rotated([dx, dy]: Offset, quarters: number): Offset {
  return quarters === 0 ? [dx, dy] : rotated([0 - dy, dx], quarters - 1);
}

/** A thing in words: "a lion". */
export function labelOf(thing: Thing, { species, setup, description }: Setting): string {
  const usual = ["nothing", "a wall", description.ground ?? "", `another ${species}`, "a critter"];
  return usual[thing] ?? setup.strangers[thing - Thing.FirstStranger].label;
}
