import type { Fact, Value } from "./facts.ts";

/** A fact's value in each example, as an index into `values`. Numbers are in order. */
export interface Encoded {
  fact: Fact;
  values: Value[];
  codes: Uint16Array;
  isOrdered: boolean;
}

const MOST_VALUES = 1300;

/** Collects one fact's value in each example. */
export class Column {
  readonly fact: Fact;
  /** Each value, with its place in the order of their first coming. */
  readonly #places = new Map<Value, number>();
  readonly #entries: number[] = [];
  #last?: Value;
  #lastPlace = 0;

  constructor(fact: Fact) {
    this.fact = fact;
  }

  add(value: Value): void {
    // Most facts seldom change from one call to the next.
    if (value !== this.#last) {
      this.#last = value;
      this.#lastPlace = this.#places.get(value) ?? this.#places.size;
      if (this.#lastPlace === this.#places.size) this.#places.set(value, this.#lastPlace);
    }
    this.#entries.push(this.#lastPlace);
  }

  /** Too many numbers are taken in groups, each under its largest. Too many words give no values at all. */
  encode(): Encoded {
    const { fact } = this;
    const distinct = [...this.#places.keys()];
    const isOrdered = distinct.every((value) => typeof value === "number");
    if (isOrdered) distinct.sort((one, other) => Number(one) - Number(other));
    else if (distinct.length > MOST_VALUES) return { fact, values: [], codes: new Uint16Array(), isOrdered };

    const group = Math.ceil(distinct.length / MOST_VALUES);
    const values = distinct.filter((_, index) => (index + 1) % group === 0 || index === distinct.length - 1);
    const codeByPlace = new Uint16Array(distinct.length);
    for (const [index, value] of distinct.entries()) codeByPlace[this.#places.get(value)!] = Math.floor(index / group);
    return { fact, values, codes: new Uint16Array(this.#entries.map((place) => codeByPlace[place])), isOrdered };
  }
}
