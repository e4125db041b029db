import type * as course from "../../../worlds/course/checking/mod.ts";
import type { Prop } from "./situations.ts";
import type { Size } from "./terms.ts";
import type { View } from "./view.ts";

/** One call, with what only the comparisons need. */
export interface Call extends course.Call {
  /** Its place among all the calls of its life. */
  readonly index: number;
  readonly view: View;
  /** A hash of all that had happened to the critter until then. No answer goes into it, only what came of one. */
  readonly stamp: number;
}

const NO_CALLS: readonly Call[] = [];

/** The record of one critter that was put through a situation. */
export class Life implements course.Life {
  readonly args: readonly unknown[];
  readonly elder: Life | undefined;
  readonly calls: Call[] = [];
  readonly positions: course.Position[] = [];
  /** By its age: what was really put round it before its next step, with offsets to the east and the south. */
  readonly props: (Prop[] | undefined)[] = [];
  /** How many were watched in its world. */
  readonly crowd: number;
  /** Its world's. */
  readonly size: Size;
  /** Its age when its world first held another of its species. */
  aloneUntil = Infinity;
  readonly #byMethod = new Map<string, Call[]>();

  constructor(args: readonly unknown[], elder: Life | undefined, crowd: number, size: Size) {
    this.args = args;
    this.elder = elder;
    this.crowd = crowd;
    this.size = size;
  }

  add(call: Call): void {
    this.calls.push(call);
    const calls = this.#byMethod.get(call.method);
    if (calls) calls.push(call);
    else this.#byMethod.set(call.method, [call]);
  }

  callsOf(method: string): readonly Call[] {
    return this.#byMethod.get(method) ?? NO_CALLS;
  }

  callsBefore(call: course.Call, method: string): readonly Call[] {
    return this.callsOf(method).filter(({ index }) => index < (call as Call).index);
  }
}
