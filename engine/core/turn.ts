// The engine's one ambient value. `this.random` takes no argument, so it has to find out here whose turn it is.
import { hashText, mix } from "./hash.ts";
import { NOBODY } from "./sentinels.ts";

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
  Rules = 55_111_111,
  Facing = 66_111_111,
  Luck = 77_111_111,
  Setup = 88_111_111,
}

/** Whose code is running. */
export interface Turn {
  /** The run that is under way: see `currentRun`. */
  run: object | undefined;
  /** Its agents, by slot. */
  agents: object[];
  slot: number;
  id: number;
  /** The purpose of the draws, plus their number so far. */
  draws: number;
  /** The agent's method that is running, or "". */
  method: string;
  /** The part of the rules that is running, or "". */
  rule: string;
  /** The prototype of the agent that is about to be built. */
  expected: object | undefined;
  /** The seed and the step, hashed. */
  keyA: number;
  keyB: number;
}

export const IDLE: Readonly<Turn> = {
  run: undefined,
  agents: [],
  slot: NOBODY,
  id: NOBODY,
  draws: Purpose.Rules,
  method: "",
  rule: "",
  expected: undefined,
  keyA: 1,
  keyB: 2,
};

export const turn: Turn = { ...IDLE };

/** A seed, hashed twice over. */
export type SeedHashes = readonly [number, number];

export function hashSeed(seed: number | string): SeedHashes {
  return [hashText(`${seed}`, 1), hashText(`${seed}`, 2)];
}

/** Makes all draws follow from this seed and step. */
export function setKeys(seed: SeedHashes, step: number): void {
  // 31 bits stay unboxed in every JavaScript engine.
  turn.keyA = mix(seed[0] ^ step, seed[1]) >> 1;
  turn.keyB = mix(seed[1] ^ step, seed[0]) >> 1;
}

/** Hands the turn to an agent. */
export function beginTurn(slot: number, id: number, purpose: number): void {
  turn.slot = slot;
  turn.id = id;
  turn.draws = purpose;
}

/** Begins a turn that is nobody's, but draws as if it were the turn of this id. */
export function beginDraws(id: number, purpose: number): void {
  beginTurn(NOBODY, id, purpose);
}

/** 32 random bits that depend only on the seed, the step and these two numbers. */
export function keyed(id: number, draws: number): number {
  return mix(id ^ turn.keyA, (turn.keyB + Math.imul(draws, 0x21f0aaad)) | 0);
}

/** 32 bits as a number in [0, 1). */
export function toFraction(bits: number): number {
  return (bits >>> 0) / 2 ** 32;
}

/** The next draw of the present turn, as 32 bits. */
export function drawBits(): number {
  return keyed(turn.id, turn.draws++);
}

/** The next draw of the present turn, in [0, 1). */
export function draw(): number {
  return toFraction(drawBits());
}

/** The next draw of the present turn, as a whole number below `limit`. */
export function drawBelow(limit: number): number {
  return (draw() * limit) >>> 0;
}
