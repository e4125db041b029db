import { raise } from "./exceptions.ts";
import type { Load } from "./load.ts";
import { wrapLong } from "./numbers.ts";
import { JavaObject } from "./objects.ts";

// The generator that Java's documentation specifies. Its 48 bits are two halves, which doubles multiply exactly.
const MULTIPLIER = 0x5deece66dn, MULTIPLIER_HIGH = 0x5de, MULTIPLIER_LOW = 0xece66d, INCREMENT = 11, HALF = 2 ** 24;

/** With a seed it gives Java's own sequence. Without one it draws on the world's chance. */
export class Random extends JavaObject {
  static override javaName = "java.util.Random";
  #load: Load | undefined;
  #high = 0;
  #low = 0;
  #spareGaussian: number | undefined;

  static unseeded(load: Load): Random {
    const random = new Random();
    random.#load = load;
    return random;
  }

  static current(load: Load): Random {
    return Random.unseeded(load);
  }

  static seeded(seed: bigint): Random {
    const random = new Random();
    random.setSeed(seed);
    return random;
  }

  setSeed(seed: bigint): void {
    const state = Number(BigInt.asUintN(48, seed ^ MULTIPLIER));
    this.#high = Math.floor(state / HALF);
    this.#low = state % HALF;
    this.#load = this.#spareGaussian = undefined;
  }

  nextInt(bound?: number): number {
    if (bound === undefined) return this.#next(32) | 0;
    if (bound <= 0) raise("IllegalArgumentException", "bound must be positive");
    if (this.#load) return this.#load.random() * bound | 0;
    return bound & bound - 1 ? this.#below(bound, () => this.#next(31)) : this.#next(31) / 2 ** 31 * bound | 0;
  }

  nextIntBetween(origin: number, bound: number): number {
    if (origin >= bound) raise("IllegalArgumentException", "bound must be greater than origin");
    const size = bound - origin;
    if (!(size & size - 1)) return (this.nextInt() & size - 1) + origin | 0;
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
    return this.#load ? this.#load.random() : (this.#next(26) * 2 ** 27 + this.#next(27)) / 2 ** 53;
  }

  nextDoubleBetween(first: number, second?: number): number {
    const origin = second === undefined ? 0 : first, bound = second ?? first;
    if (!(origin < bound)) raise("IllegalArgumentException", "bound must be greater than origin");
    return this.nextDouble() * (bound - origin) + origin;
  }

  /** Marsaglia's polar method, which makes two at a time. */
  nextGaussian(): number {
    const spare = this.#spareGaussian;
    this.#spareGaussian = undefined;
    while (spare === undefined) {
      const x = 2 * this.nextDouble() - 1, y = 2 * this.nextDouble() - 1, square = x * x + y * y;
      if (square >= 1 || !square) continue;
      const scale = Math.sqrt(-2 * Math.log(square) / square);
      this.#spareGaussian = y * scale;
      return x * scale;
    }
    return spare;
  }

  /** Draws 31 bits until they are not among the few highest, which would favour small results. */
  #below(bound: number, draw: () => number): number {
    for (;;) {
      const bits = draw(), value = bits % bound;
      if (bits - value + bound <= 2 ** 31) return value;
    }
  }

  #next(bits: number): number {
    if (this.#load) return Math.floor(this.#load.random() * 2 ** bits);
    const low = this.#low * MULTIPLIER_LOW + INCREMENT;
    this.#high = (this.#high * MULTIPLIER_LOW + this.#low * MULTIPLIER_HIGH + Math.floor(low / HALF)) % HALF;
    this.#low = low % HALF;
    return Math.floor((this.#high * HALF + this.#low) / 2 ** (48 - bits));
  }
}
