// What a viewer asks of whatever runs its world. All of it can be structured-cloned.
import type { Ground } from "../mod.ts";
import type { Start } from "../text/mod.ts";
import type { Contest, Frame } from "./frame.ts";

/** Answers each command with one frame, in order, or throws. It may do so later, as a worker does. */
export type Source = (command: Command) => Frame | Promise<Frame>;

/** A call to one of the world's methods that change it. */
export type Call =
  | [method: "add", species: string, count: number]
  | [method: "place", species: string, x: number, y: number]
  | [method: "setGround", x: number, y: number, ground: Ground]
  | [method: "setLayer", layer: string, x: number, y: number, value: number]
  | [method: "setOption", name: string, value: number]
  | [method: "clear"];

/** What to do, in this order. Every part may be left out. */
export interface Command {
  /** Begin a new run, at step 0. */
  open?: Start;
  /** With `open`: the run is this match. */
  contest?: Contest;
  /** Begin this run again with this seed, and without its inputs. */
  reseed?: number | string;
  /** Change the world at the step that is shown. All that came later is dropped. */
  changes?: Call[];
  /** Inspect the agent nearest to this cell, within `reach` cells; nobody, if there is none. */
  choose?: [x: number, y: number, reach: number];
  /** Go towards this step. The frame tells how far it got. */
  goal?: number;
  /** Bring the world itself towards the step that is shown, as `changes` and `wantsRecord` must do in one go. */
  catchUp?: boolean;
  /** About how many milliseconds all this may take. By default there is time for one step, or to build a world. */
  patience?: number;
  /** Whether this is playback, which stops at a step that ends the world and wants a scene of wherever it got. */
  live?: boolean;
  /** Whether the scene needs glyphs, facings and postures. */
  details?: boolean;
  /** The index of the species whose heat the scene needs, or -1 for all. */
  heat?: number;
  /** Whether the frame should hold the run's record, up to the step that is shown. */
  wantsRecord?: boolean;
}
