const MEGABYTE = 2 ** 20;
/** What the watchdog allows beyond a holder's limit, so that the exact count here comes first. */
const MARGIN = 32 * MEGABYTE;

/** Charges the growth of a sandbox's memory to whoever's code ran meanwhile, so that nobody answers for the sum. */
export class MemoryLedger<Holder> {
  /** The bytes that each may hold. */
  limit: number;
  /** Whose code is running. Until someone's has, all memory counts together. */
  holder?: Holder;
  readonly #measure: () => number;
  readonly #held = new Map<Holder | undefined, number>();
  #inUse = 0;

  constructor(megabytes: number, measure: () => number) {
    this.limit = megabytes * MEGABYTE;
    this.#measure = measure;
  }

  raiseLimit(megabytes: number): void {
    this.limit += megabytes * MEGABYTE;
  }

  /** The bytes in use at which the present holder is surely past its limit. */
  get ceiling(): number {
    if (!this.holder) return this.limit;
    return this.#inUse - (this.#held.get(this.holder) ?? 0) + this.limit + MARGIN;
  }

  /** Settles with the present holder. Returns whether it has kept to its limit, and only then goes on to the next. */
  handTo(next: Holder): boolean {
    const inUse = this.#measure();
    const held = Math.max(0, (this.#held.get(this.holder) ?? 0) + inUse - this.#inUse);
    if (this.holder && held > this.limit) return false;
    this.#held.set(this.holder, held);
    this.#inUse = inUse;
    this.holder = next;
    return true;
  }
}
