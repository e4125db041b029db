import { fail, whole } from "../core/mod.ts";
import type { World, WorldOptions, WorldProfile } from "../mod.ts";
import { toBase64Url } from "../text/mod.ts";
import {
  checkContest,
  checkLook,
  checkMark,
  checkProfile,
  checkSeed,
  count,
  demand,
  list,
  MAX_SPECIES,
  optional,
} from "./check.ts";
import { Chronicle, MAX_MARKS, type NamedLook } from "./chronicle.ts";
import type { Contest, Mark } from "./frame.ts";
import { ByteWriter, type Layout, MAX_KEPT_BYTES, MAX_KEPT_STEPS, MAX_SEGMENT_STEPS, Reel } from "./kept/mod.ts";
import { WatchedWorld } from "./watched-world.ts";

/** The limits of a recording, within which any step of it is read in a moment. */
export const MAX_RECORDED_AGENTS = 100_000;
const MAX_RECORDED_CELLS = 2 ** 22;
const MAX_RECORDED_COUNTS = 2 ** 22;

/** What was seen of a run, as JSON. It plays without the code that made it, and holds none. */
export interface Recording {
  version: 1;
  profile: WorldProfile;
  width: number;
  height: number;
  seed: number | string;
  /** The last step. */
  steps: number;
  species: NamedLook[];
  marks: Mark[];
  contest?: Contest;
  /** The count of each species at each step, in base64url. */
  counts: string;
  /** The kept frames: for each segment, its number of steps and its bytes in base64url. */
  segments: [length: number, bytes: string][];
}

/** What to record. */
export interface RecordingOptions {
  steps: number;
  contest?: Contest;
  /** The user's own classes, for their sprites. */
  species?: WorldOptions["species"];
  beforeStep?(world: World): void;
}

/**
 * Steps a world that stands at step 0, and records it.
 * @throws {OptionError} if the run is too large for a recording; and whatever a step throws.
 */
export function recordRun(world: World, { steps, contest, species, beforeStep }: RecordingOptions): Recording {
  const watched = new WatchedWorld(world);
  const { profile, width, height } = watched.layout;
  whole("steps", steps, 0, MAX_KEPT_STEPS, "the steps of a recording");
  if (!fits(watched.layout, steps)) fail("size", "this world is too large to record");
  const chronicle = new Chronicle(watched, species, world.record().inputs);
  const reel = new Reel(watched.layout);
  const counts = new ByteWriter();
  let lastCounts = new Int32Array(watched.counts.length);
  for (let step = 0; step <= steps; step++) {
    if (step > 0) {
      beforeStep?.(world);
      watched.takeStep();
      chronicle.observe(watched);
    }
    whole("populations", world.population, 0, MAX_RECORDED_AGENTS, "the number of agents in a recording");
    reel.keep(watched.still(true));
    if (reel.first > 0) fail("steps", `a recording holds at most ${MAX_KEPT_BYTES / 2 ** 20} MB; record fewer steps`);
    const stepsCounts = new Int32Array(watched.counts);
    counts.differences(stepsCounts, lastCounts);
    lastCounts = stepsCounts;
  }
  return checkRecording({
    version: 1,
    profile,
    width,
    height,
    seed: world.seed,
    steps,
    species: chronicle.species,
    marks: chronicle.marks,
    contest,
    counts: toBase64Url(counts.bytes),
    segments: reel.segments.map(({ length, bytes }) => [length, toBase64Url(bytes)]),
  });
}

/**
 * A copy of a recording from a sandbox, a file or a page. Its frames are checked as they are played.
 * @throws {OptionError} if the data is none, or from a later version.
 */
export function checkRecording(data: unknown): Recording {
  const given = Object(data) as Recording;
  if (given.version > 1) fail("recording", `a recording of version ${given.version} needs a newer critter-world`);
  try {
    return copyRecording(given);
  } catch {
    fail("recording", "this recording is damaged or cut short");
  }
}

export function layoutOf({ profile, width, height, species }: Recording): Layout {
  return { profile, width, height, speciesCount: species.length };
}

function copyRecording(given: Recording): Recording {
  const recording: Recording = {
    version: 1,
    profile: checkProfile(given.profile),
    width: count(given.width),
    height: count(given.height),
    seed: checkSeed(given.seed),
    steps: count(given.steps, MAX_KEPT_STEPS),
    species: list(given.species, MAX_SPECIES, checkLook),
    marks: list(given.marks, MAX_MARKS, checkMark),
    contest: optional(given.contest, checkContest),
    counts: given.counts,
    segments: list(given.segments, MAX_KEPT_STEPS + 1, ([length, bytes]) => [count(length, MAX_SEGMENT_STEPS), bytes]),
  };
  const texts = [recording.counts, ...recording.segments.map(([, bytes]) => bytes)];
  demand(given.version === 1 && fits(layoutOf(recording), recording.steps));
  demand(texts.every((text) => typeof text === "string" && !/[^\w-]/.test(text) && text.length % 4 !== 1));
  demand(sum(texts.map(({ length }) => length)) <= 2 * MAX_KEPT_BYTES);
  demand(sum(recording.segments.map(([length]) => length)) === recording.steps + 1);
  return recording;
}

function fits({ profile, width, height, speciesCount }: Layout, steps: number): boolean {
  const cells = width * height * (1 + Object.keys(profile.layers).length);
  return cells > 0 && cells <= MAX_RECORDED_CELLS && speciesCount * steps <= MAX_RECORDED_COUNTS;
}

function sum(numbers: number[]): number {
  return numbers.reduce((total, each) => total + each, 0);
}
