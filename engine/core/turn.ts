import { mix } from "./hash.ts";

/** What a draw is for. Each purpose counts its draws from its own start, so none disturbs another. */
export const enum Purpose {
  Choose = 0,
  Order = 1 << 25,
  Birth = 2 << 25,
  Look = 3 << 25,
  Place = 4 << 25,
  Ground = 5 << 25,
  Facing = 6 << 25,
  Coin = 7 << 25,
  Nursery = 8 << 25,
}

/** Whose code is running. Agents find their world and their randomness here, and errors their culprit. */
export interface Turn {
  /** The simulation that is running, if any. */
  host: object | undefined;
  slot: number;
  id: number;
  /** The agent's method that is running, or "" while the engine's own code is. */
  method: string;
  draws: number;
  /** The seed and the step, hashed. */
  keyA: number;
  keyB: number;
}

export const turn: Turn = { host: undefined, slot: 0, id: 0, method: "", draws: 0, keyA: 1, keyB: 2 };

/** Keys all draws that follow by a seed, given as two hashes, and a step. */
export function keyStep(seedA: number, seedB: number, step: number): void {
  // 31 bits stay unboxed in every JavaScript engine.
  turn.keyA = mix(seedA + mix(seedB ^ step) | 0) >> 1;
  turn.keyB = mix(seedB - mix(seedA ^ step) | 0) >> 1;
}

/** Hands the turn to an agent. `purpose` is a `Purpose`, or comes from `meeting`. */
export function beginTurn(slot: number, id: number, purpose: number): void {
  turn.slot = slot;
  turn.id = id;
  turn.draws = purpose;
}

/** The purpose of a call that another agent's move causes, as one agent may get several in a step. */
export function meeting(moverId: number, occasion: number): number {
  return 1 << 29 | mix(moverId << 4 | occasion) >>> 4;
}

/** 32 random bits that depend only on the seed, the step and these two numbers. */
export function keyed(id: number, draws: number): number {
  const spread = Math.imul(id ^ turn.keyA, 0x9e3779b1);
  return mix((spread ^ spread >>> 16) + turn.keyB + Math.imul(draws, 0x85ebca6b) | 0);
}

/** The next draw of the present turn, in [0, 1). */
export function draw(): number {
  return (keyed(turn.id, turn.draws++) >>> 0) / 0x100000000;
}

/** The next draw of the present turn, as a whole number below `limit`. */
export function drawBelow(limit: number): number {
  return Math.floor(draw() * limit);
}
