import { imul, mix } from "./hash.ts";
import type { Run } from "./run.ts";

/**
 * What a draw is for. Each purpose counts its draws from its own start, so none disturbs another.
 * The starts are not round in binary: counts that differ only in their top bits would give related draws.
 */
export const enum Purpose {
  Choose = 0,
  Order = 11_111_111,
  Birth = 22_111_111,
  Look = 33_111_111,
  Place = 44_111_111,
  Ground = 55_111_111,
  Facing = 66_111_111,
  /** The rules' own draws about an agent, such as a coin toss. */
  Luck = 77_111_111,
}

/** Whose code is running. Agents find their world and their randomness here, and errors their culprit. */
export interface Turn {
  run: Run | undefined;
  slot: number;
  id: number;
  draws: number;
  /** The agent's method that is running, or "" while the engine's own code is. */
  method: string;
  /** The seed and the step, hashed. */
  keyA: number;
  keyB: number;
}

export const turn: Turn = { run: undefined, slot: 0, id: 0, draws: 0, method: "", keyA: 1, keyB: 2 };

/** Hands the turn to an agent. */
export function beginTurn(slot: number, id: number, purpose: number): void {
  turn.slot = slot;
  turn.id = id;
  turn.draws = purpose;
}

/** 32 random bits that depend only on the seed, the step and these two numbers. */
export function keyed(id: number, draws: number): number {
  return mix(id ^ turn.keyA, turn.keyB + imul(draws, 0x21f0aaad));
}

/** The next draw of the present turn, as 32 bits. */
export function drawBits(): number {
  return keyed(turn.id, turn.draws++);
}

/** The next draw of the present turn, in [0, 1). */
export function draw(): number {
  return (drawBits() >>> 0) / 2 ** 32;
}

/** The next draw of the present turn, as a whole number below `limit`. */
export function drawBelow(limit: number): number {
  return draw() * limit >>> 0;
}
