import type { Call, Life } from "../lives/life.ts";
import { isOccasional } from "../lives/names.ts";

/** What has come of one method so far in a life. A streak is a run of equal answers. */
export class Track {
  readonly calls: Call[] = [];
  streak = 0;
  streaks = 0;
  /** The answer of the streak before this one. */
  before = "";
  /** By answer: the length of its last streak that has ended. */
  readonly lengths = new Map<string, number>();

  /** The answer so many calls ago, from 1. */
  back(count: number): string {
    return count <= this.calls.length ? this.calls[this.calls.length - count].word : "";
  }

  add(call: Call): void {
    const last = this.back(1);
    if (call.word !== last) {
      this.lengths.set(last, this.streak);
      this.before = last;
      this.streak = 0;
      this.streaks++;
    }
    this.streak++;
    this.calls.push(call);
  }
}

/** All that a critter could know as it is asked something: the call itself, and its life until then. */
export class Memory {
  readonly life: Life;
  call!: Call;
  /** How many of its moves were not `CENTER`, and the last of those. */
  moves = 0;
  heading = "";
  /** The methods of its calls that were not a matter of routine. */
  readonly events: string[] = [];
  readonly #tracks = new Map<string, Track>();

  constructor(life: Life) {
    this.life = life;
  }

  /** Goes through a life, and stops at each call of one method. */
  static walk(life: Life, method: string, turn: string | undefined, visit: (memory: Memory) => void): void {
    const memory = new Memory(life);
    for (const call of life.calls) {
      memory.call = call;
      if (call.method === method) visit(memory);
      memory.track(call.method).add(call);
      if (call.method !== turn && isOccasional(call.method)) memory.events.push(call.method);
      if (call.method !== turn || call.word === "CENTER") continue;
      memory.moves++;
      memory.heading = call.word;
    }
  }

  track(method: string): Track {
    let track = this.#tracks.get(method);
    if (!track) {
      track = new Track();
      this.#tracks.set(method, track);
    }
    return track;
  }
}
