// The interface between the view and whatever runs the world. All of it can be structured-cloned.
import type { RunRecord, Tally } from "../mod.ts";
import type { Start } from "../text/mod.ts";

/** Answers each command with one frame, in order, or throws. It may do so later, as a worker does. */
export type Source = (command: Command) => Frame | Promise<Frame>;

/** A call to one of the world's methods that change it. */
export type Call =
  | [method: "add", species: string, count?: number]
  | [method: "place", species: string, x: number, y: number]
  | [method: "setGround", x: number, y: number, kind: string]
  | [method: "clear"];

/** What to do, in this order. Every part may be left out. */
export interface Command {
  /** Begin a new run, at step 0. */
  open?: Start;
  /** Begin this run again with this seed, and without its inputs. */
  reseed?: number | string;
  change?: Call;
  /** Inspect the agent nearest to this cell, within `reach` cells; nobody, if there is none. */
  choose?: [x: number, y: number, reach: number];
  /** Go towards this step, for about `patience` milliseconds. The frame tells how far it got. */
  goal?: number;
  patience?: number;
  /** Whether this is playback, which stops at a step that ends the world and wants a picture of wherever it got. */
  live?: boolean;
  /** What the picture needs beside the colours: glyphs, or the heat of the species with this index (-1 for all). */
  detail?: "glyphs" | number;
  /** Whether the frame should hold the run's record. */
  wantsRecord?: boolean;
}

/** The state of a run after a command. A "cell" is an index into `Scene.ground`, as in the engine's grid. */
export interface Frame {
  width: number;
  height: number;
  seed: number | string;
  step: number;
  /** The last step of the timeline. */
  furthest: number;
  ended: boolean;
  /** If a step ended the world, which. */
  endedAt?: number;
  /** The last step in which a count changed. */
  changedAt: number;
  /** All of the world's species, in order of name. */
  standings: Standing[];
  /** What is new for the history: a step, the count of each species, the next step, and so on. */
  news: number[];
  /** Left out while a seek is under way. */
  scene?: Scene;
  subject?: Subject;
  record?: RunRecord;
}

/** How a species is doing. */
export interface Standing extends Tally {
  name: string;
  /** Whether it was asked for, added or born. */
  isListed: boolean;
  score: number;
  /** The looks of its first member. */
  color: string;
  glyph: string;
}

/** What there is to draw. On the page's thread these arrays are the engine's own, and hold until the next command. */
export interface Scene {
  ground: Uint8Array;
  /** The cell of each agent, or 0 for a dead one. */
  cells: Int32Array;
  /** The index of each agent's colour in `colors`. */
  inks: Int32Array;
  colors: string[];
  /** Each agent's glyph, if they were asked for. */
  glyphs: string[];
  /** For each cell, 16 times the index of the species that is most at home there, plus a warmth from 0 to 15. */
  heat?: Uint16Array;
}

/** The agent that is being inspected. */
export interface Subject {
  id: number;
  species: string;
  alive: boolean;
  /** Its age and the world's own facts about it, such as hunger, by the names of their labels. */
  facts: string[][];
  /** Its public fields, with their values. */
  fields: string[][];
  /** The cells where it has been, the latest last. */
  trail: number[];
  /** The last cell that it can see, where agents have sight. */
  horizon?: number;
  /** The last that befell it. */
  fate?: [step: number, cause: string, by?: string];
}
