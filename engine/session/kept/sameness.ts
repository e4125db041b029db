// Terrain is large and changes little, so it is compared four bytes at a time.

export type Column = Uint8Array | Uint16Array | Int32Array;

/** Finds where two columns of one length differ. */
export class Comparison {
  readonly #one: Column;
  readonly #other: Column;
  readonly #words: Int32Array;
  readonly #otherWords: Int32Array;
  readonly #perWord: number;

  constructor(one: Column, other: Column) {
    const areAlike = one.BYTES_PER_ELEMENT === other.BYTES_PER_ELEMENT;
    this.#one = one;
    this.#other = other;
    this.#words = areAlike ? wordsOf(one) : new Int32Array();
    this.#otherWords = wordsOf(other);
    this.#perWord = 4 / one.BYTES_PER_ELEMENT;
  }

  /** The first index from `start` on at which they differ, or their length. */
  nextDifference(start: number): number {
    const { length } = this.#one;
    if (this.#one === this.#other) return length;
    let index = start;
    while (index < length && this.#one[index] === this.#other[index]) {
      index++;
      if (index % this.#perWord === 0) index = this.#skipEqualWords(index / this.#perWord) * this.#perWord;
    }
    return index;
  }

  #skipEqualWords(start: number): number {
    const words = this.#words;
    const otherWords = this.#otherWords;
    let word = start;
    while (word < words.length && words[word] === otherWords[word]) word++;
    return word;
  }
}

export function haveSameValues(one: Column, other: Column): boolean {
  return one.length === other.length && new Comparison(one, other).nextDifference(0) === one.length;
}

function wordsOf({ buffer, byteOffset, byteLength }: Column): Int32Array {
  return new Int32Array(buffer, byteOffset, byteLength >> 2);
}
