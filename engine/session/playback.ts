import { fail } from "../core/mod.ts";
import type { WorldProfile } from "../mod.ts";
import { fromBase64Url } from "../text/mod.ts";
import { checkFrame } from "./check.ts";
import type { Command } from "./command.ts";
import type { Frame } from "./frame.ts";
import { ByteReader, Reel, type Segment } from "./kept/mod.ts";
import { Projector } from "./projector.ts";
import { checkRecording, layoutOf, MAX_RECORDED_AGENTS, type Recording } from "./recording.ts";

/** Plays a recording. No code of its world or species is needed, or run. */
export class Playback {
  readonly profile: WorldProfile;
  /** The last step. */
  readonly length: number;
  /** The names of its species. */
  readonly species: string[];
  readonly #recording: Recording;
  readonly #reel: Reel;
  readonly #countBytes: Uint8Array;
  #projector!: Projector;
  #step = 0;
  /** The counts are told only as far as the run has been shown, so that a chart gives nothing away. */
  #reported = -1;
  #countReader!: ByteReader;
  #counts!: Int32Array;

  constructor(recording: Recording) {
    this.profile = recording.profile;
    this.length = recording.steps;
    this.species = recording.species.map(({ name }) => name);
    this.#recording = recording;
    this.#reel = new Reel(layoutOf(recording), segmentsOf(recording), MAX_RECORDED_AGENTS);
    this.#countBytes = fromBase64Url(recording.counts);
    this.#startOver();
  }

  /** The frame of a step. */
  frameAt(step: number): Frame {
    return this.answer({ goal: step });
  }

  /** Answers a viewer's command, as a session does. `open` and `reseed` go back to the start. */
  answer({ open, reseed, changes, choose, goal, patience = 0, heat, wantsRecord }: Command): Frame {
    if (changes || wantsRecord) fail("recording", "a recording can only be watched");
    if (open || reseed !== undefined) this.#startOver();
    try {
      if (choose) this.#projector.choose(this.#reel.at(this.#step), choose);
      if (goal !== undefined) this.#step = Math.max(0, Math.min(Math.floor(goal), this.length));
      return checkFrame(this.#frame(heat, performance.now() + patience));
    } catch {
      fail("recording", "this recording is damaged");
    }
  }

  #frame(heatOf: number | undefined, deadline: number): Frame {
    const { seed, contest, marks } = this.#recording;
    const news = this.#takeNews();
    return {
      ...this.#projector.project(this.#reel.at(this.#step), heatOf, deadline),
      seed,
      contest,
      furthest: this.length,
      last: this.length,
      news,
      marks: marks.filter(({ step }) => step <= this.#reported),
      isPast: false,
    };
  }

  #takeNews(): number[] {
    const news: number[] = [];
    while (this.#reported < this.#step) {
      this.#counts = this.#countReader.differences(this.#counts);
      news.push(++this.#reported, ...this.#counts);
    }
    return news;
  }

  #startOver(): void {
    this.#projector = new Projector(this.#reel, this.#recording.species);
    this.#step = 0;
    this.#reported = -1;
    this.#countReader = new ByteReader(this.#countBytes);
    this.#counts = new Int32Array(this.species.length);
  }
}

/**
 * Checks a recording, which may have come from anywhere, and makes it ready to play.
 * @throws {OptionError} if it is damaged.
 */
export function openRecording(data: unknown): Playback {
  return new Playback(checkRecording(data));
}

function segmentsOf({ segments }: Recording): Segment[] {
  let next = 0;
  return segments.map(([length, text]) => {
    const first = next;
    next += length;
    return { first, length, bytes: fromBase64Url(text) };
  });
}
