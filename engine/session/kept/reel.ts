import { MAX_AGENTS } from "../../core/mod.ts";
import type { Still } from "../still.ts";
import type { Layout } from "./columns.ts";
import { Decoder } from "./decoder.ts";
import { Encoder } from "./encoder.ts";

/** The most bytes that a run's kept frames take, and the most steps that they span. Past that, the oldest go. */
export const MAX_KEPT_BYTES: number = 32 * 2 ** 20;
export const MAX_KEPT_STEPS = 100_000;
/** A segment ends after this many steps, or this many agents and bytes, so that reading into it takes one frame. */
export const MAX_SEGMENT_STEPS = 64;
const MAX_SEGMENT_WORK = 1_000_000;

/** The stills of some consecutive steps. It can be read without any other. */
export interface Segment {
  first: number;
  length: number;
  bytes: Uint8Array;
}

/** The stills of an unbroken stretch of a run. */
export class Reel {
  readonly layout: Layout;
  readonly segments: Segment[];
  readonly #maxAgents: number;
  #size = 0;
  /** Writes the last segment, while that has room. */
  #encoder?: Encoder;
  #work = 0;
  /** The still that was last kept or read, and where to read on from it. */
  #recent?: Still;
  #cursor?: { bytes: Uint8Array; decoder: Decoder };

  constructor(layout: Layout, segments: Segment[] = [], maxAgents: number = MAX_AGENTS) {
    this.layout = layout;
    this.segments = segments;
    this.#maxAgents = maxAgents;
  }

  /** The first step that is kept. */
  get first(): number {
    return this.segments[0]?.first ?? 0;
  }

  /** The last step that is kept, or -1. */
  get last(): number {
    const segment = this.segments.at(-1);
    return segment ? segment.first + segment.length - 1 : -1;
  }

  has(step: number): boolean {
    return step >= this.first && step <= this.last;
  }

  /** The still of a step that is kept. */
  at(step: number): Still {
    if (this.#recent?.step === step) return this.#recent;
    const { first, bytes } = this.segments.findLast((segment) => segment.first <= step)!;
    if (this.#cursor?.bytes !== bytes || this.#cursor.decoder.step > step) {
      this.#cursor = { bytes, decoder: new Decoder(this.layout, bytes, first, this.#maxAgents) };
    }
    this.#recent = this.#cursor.decoder.readTo(step);
    return this.#recent;
  }

  /** Makes a still the last one. Those from its step on are dropped, and all others if it does not join them. */
  keep(still: Still): void {
    if (still.step !== this.last + 1) this.dropFrom(this.has(still.step) ? still.step : 0);
    if (!this.#encoder) {
      this.#encoder = new Encoder(this.layout);
      this.#work = 0;
      this.segments.push({ first: still.step, length: 0, bytes: new Uint8Array() });
    }
    const segment = this.segments.at(-1)!;
    this.#encoder.write(still);
    const growth = this.#encoder.bytes.length - segment.bytes.length;
    if (segment.length > 0) this.#work += still.census.ids.length + growth;
    segment.bytes = this.#encoder.bytes;
    segment.length++;
    this.#size += growth;
    this.#recent = still;

    if (segment.length === MAX_SEGMENT_STEPS || this.#work > MAX_SEGMENT_WORK) this.#closeSegment();
    while (this.#isOverfull) this.#size -= this.segments.shift()!.bytes.length;
  }

  /** Drops the stills from this step on. */
  dropFrom(step: number): void {
    this.#closeSegment();
    while (this.segments.length > 0 && this.segments.at(-1)!.first >= step) {
      this.#size -= this.segments.pop()!.bytes.length;
    }
    const segment = this.segments.at(-1);
    if (segment) segment.length = Math.min(segment.length, step - segment.first);
    this.#recent = undefined;
  }

  get #isOverfull(): boolean {
    return this.segments.length > 1 && (this.#size > MAX_KEPT_BYTES || this.last - this.first > MAX_KEPT_STEPS);
  }

  #closeSegment(): void {
    if (!this.#encoder) return;
    // A copy, without the room that the encoder had to spare.
    this.segments.at(-1)!.bytes = this.#encoder.bytes.slice();
    this.#encoder = undefined;
  }
}
