/** Remembers what is costly to make. A species may make up a new look in every step, so when full it starts afresh. */
export class Cache<Key, Value> {
  readonly #values = new Map<Key, Value>();
  readonly #capacity: number;

  constructor(capacity: number) {
    this.#capacity = capacity;
  }

  get(key: Key, make: () => Value): Value {
    if (!this.#values.has(key)) {
      if (this.#values.size >= this.#capacity) this.clear();
      this.#values.set(key, make());
    }
    return this.#values.get(key)!;
  }

  clear(): void {
    this.#values.clear();
  }
}

/** Keeps one value for as long as what it was made from stays the same. */
export class Latest<Value> {
  #inputs?: unknown[];
  #value?: Value;

  get(inputs: unknown[], make: () => Value): Value {
    const last = this.#inputs;
    if (last?.length !== inputs.length || inputs.some((input, index) => input !== last[index])) this.#value = make();
    this.#inputs = inputs;
    return this.#value!;
  }
}
