// What a source tells a viewer. All of it can be structured-cloned. A "cell" is `y * width + x`.
import type { Census, RunRecord, Tally, Terrain, WorldEvent, WorldProfile } from "../mod.ts";

/** The number of warmths in a heat map. */
export const SHADES = 16;

/** A run at one step, with all that there is to show of it. Nothing in a frame changes after it was given. */
export interface Frame {
  profile: WorldProfile;
  width: number;
  height: number;
  seed: number | string;
  step: number;
  /** The end of the timeline: the furthest that the run has been, or is known to go. */
  furthest: number;
  /** The step that a match or a recording cannot go past. */
  last?: number;
  ended: boolean;
  /** If a step ended the world, which. */
  endedAt?: number;
  /** The last step in which a count changed. */
  changedAt: number;
  /** The values of the world's own options at this step. */
  options: Record<string, number>;
  /** All of the world's species, in order of name. */
  standings: Standing[];
  /** What is new for a `History`: a step, the count of each species, the next step, and so on. */
  news: number[];
  /** What stands out on the whole timeline, in order of step. */
  marks: Mark[];
  /** What happened in this step, if the run has just moved on to it. At most 300. */
  events: WorldEvent[];
  /** Left out while a seek is under way, and from the first frame of a large world. */
  scene?: Scene;
  subject?: Subject;
  contest?: Contest;
  /** Why the run differs from the one that was stored or seen. */
  notice?: string;
  /** Whether this step is shown from kept frames, while the world itself stands at another. */
  isPast: boolean;
  /** Whether another command with some patience would add to this frame: its scene, a subject's fields, details, or heat. */
  isUnfinished: boolean;
  record?: RunRecord;
}

/** How a species is doing. Kills, births and points count from the last time that the world was cleared. */
export interface Standing extends Tally, Look {
  name: string;
  /** Whether it was asked for, added or born. */
  isListed: boolean;
  score: number;
}

/** How a species looked in its first member. */
export interface Look {
  color: string;
  glyph: string;
  /** Its `static sprite`. */
  sprite?: string;
}

/** What there is to draw. Its `colors` may hold some that nobody has at this step. */
export interface Scene extends Census {
  /** Left out where a world has no ground and no layers. What has not changed is often the same object as before. */
  terrain?: Terrain;
  /** For each cell, `SHADES` times the index of the species that is most at home there, plus a warmth below that. */
  heat?: Uint16Array;
}

/** A species died out, the user changed the world, or the user set an option. */
export interface Mark {
  step: number;
  kind: "extinction" | "input" | "option";
  /** The species, the kind of input, or the option. */
  name: string;
  /** The option's new value. */
  value?: number;
}

/** A match between some of a world's species. */
export interface Contest {
  /** The species that can win. The others are bystanders. */
  sides: string[];
  /** The step at which it was scored. The run stops there. */
  steps: number;
  /** Words for an end that the scores did not decide, as after a forfeit. */
  verdict?: string;
}

/** The agent that is being inspected. */
export interface Subject {
  id: number;
  species: string;
  alive: boolean;
  /** Its age and the world's own facts about it, such as hunger, by the names of their labels. */
  facts: [name: string, value: string][];
  /** Its public fields, with their values. */
  fields: [name: string, value: string][];
  /** The cells where it has been, the latest last. There is at least one. */
  trail: number[];
  /** The last cell that it can see, where agents have sight. */
  horizon?: number;
  /** Its death, or its last conversion. */
  fate?: Fate;
  /** Its last fight. */
  fight?: Fight;
}

/** How an agent died or changed sides. */
export interface Fate {
  step: number;
  cause: string;
  /** The species that did it. */
  by?: string;
}

/** A fight, as one of the two saw it. */
export interface Fight {
  step: number;
  hasWon: boolean;
  /** The other's species. */
  rival: string;
  /** The attacks, the winner's first: `"pounce against roar"`. */
  detail?: string;
}
