import { raise } from "./exceptions.ts";
import { wrapLong } from "./numbers.ts";
import { JavaObject } from "./objects.ts";

// The generator that Java's documentation specifies. Its 48 bits are two halves, which doubles multiply exactly.
const MULTIPLIER = 0x5deece66dn;
const MULTIPLIER_HIGH = 0x5de;
const MULTIPLIER_LOW = 0xece66d;
const INCREMENT = 11;
const HALF = 2 ** 24;

/** The world's chance, as a load has it. */
export interface Chance {
  readonly random: () => number;
  readonly setsSeedsAside: boolean;
  /** What is mixed into every seed. */
  readonly salt?: bigint;
}

/** With a seed it gives Java's own sequence. Without one it draws on the world's chance. */
export class Random extends JavaObject {
  static override javaName = "java.util.Random";
  /** Left out while it has a seed. */
  #draw: (() => number) | undefined;
  #high = 0;
  #low = 0;
  #spareGaussian: number | undefined;

  static unseeded(chance: Chance): Random {
    const random = new Random();
    random.#draw = chance.random;
    return random;
  }

  /** `ThreadLocalRandom`'s. */
  static current(chance: Chance): Random {
    return Random.unseeded(chance);
  }

  static seeded(chance: Chance, seed: bigint): Random {
    const random = new Random();
    random.setSeed(chance, seed);
    return random;
  }

  setSeed(chance: Chance, seed: bigint): void {
    const state = Number(BigInt.asUintN(48, seed ^ (chance.salt ?? 0n) ^ MULTIPLIER));
    this.#high = Math.floor(state / HALF);
    this.#low = state % HALF;
    this.#spareGaussian = undefined;
    this.#draw = chance.setsSeedsAside ? chance.random : undefined;
  }

  nextInt(bound?: number): number {
    if (bound === undefined) return this.#next(32) | 0;
    if (bound <= 0) raise("IllegalArgumentException", "bound must be positive");
    return this.#draw ? (this.#draw() * bound) | 0 : this.#nextSeededInt(bound);
  }

  nextIntBetween(origin: number, bound: number): number {
    if (origin >= bound) raise("IllegalArgumentException", "bound must be greater than origin");
    const size = bound - origin;
    if (isPowerOfTwo(size)) return ((this.nextInt() & (size - 1)) + origin) | 0;
    if (size < 2 ** 31) return this.#below(size, () => this.nextInt() >>> 1) + origin;
    for (;;) {
      const value = this.nextInt();
      if (value >= origin && value < bound) return value;
    }
  }

  nextLong(): bigint {
    return wrapLong((BigInt(this.nextInt()) << 32n) + BigInt(this.nextInt()));
  }

  nextBoolean(): boolean {
    return this.#next(1) > 0;
  }

  nextFloat(): number {
    return this.#next(24) / HALF;
  }

  nextDouble(): number {
    return this.#draw ? this.#draw() : (this.#next(26) * 2 ** 27 + this.#next(27)) / 2 ** 53;
  }

  nextDoubleBetween(first: number, second?: number): number {
    const origin = second === undefined ? 0 : first;
    const bound = second ?? first;
    if (!(origin < bound)) raise("IllegalArgumentException", "bound must be greater than origin");
    return this.nextDouble() * (bound - origin) + origin;
  }

  /** Marsaglia's polar method, which makes two at a time. */
  nextGaussian(): number {
    const spare = this.#spareGaussian;
    this.#spareGaussian = undefined;
    if (spare !== undefined) return spare;
    for (;;) {
      const x = 2 * this.nextDouble() - 1;
      const y = 2 * this.nextDouble() - 1;
      const square = x * x + y * y;
      if (square >= 1 || square === 0) continue;
      const scale = Math.sqrt(-2 * Math.log(square) / square);
      this.#spareGaussian = y * scale;
      return x * scale;
    }
  }

  #nextSeededInt(bound: number): number {
    if (isPowerOfTwo(bound)) return (this.#next(31) / 2 ** 31 * bound) | 0;
    return this.#below(bound, () => this.#next(31));
  }

  /** Draws 31 bits until they are not among the few highest, which would favour small results. */
  #below(bound: number, draw: () => number): number {
    for (;;) {
      const bits = draw();
      const value = bits % bound;
      if (bits - value + bound <= 2 ** 31) return value;
    }
  }

  #next(bits: number): number {
    if (this.#draw) return Math.floor(this.#draw() * 2 ** bits);
    const low = this.#low * MULTIPLIER_LOW + INCREMENT;
    this.#high = (this.#high * MULTIPLIER_LOW + this.#low * MULTIPLIER_HIGH + Math.floor(low / HALF)) % HALF;
    this.#low = low % HALF;
    return Math.floor((this.#high * HALF + this.#low) / 2 ** (48 - bits));
  }
}

function isPowerOfTwo(value: number): boolean {
  return (value & (value - 1)) === 0;
}
