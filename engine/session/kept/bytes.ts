// Numbers, texts and columns of numbers, as few bytes. A number takes a byte for every seven bits.
import { type Column, Comparison } from "./sameness.ts";

/** Appends to a growing array of bytes. */
export class ByteWriter {
  #buffer = new Uint8Array(1024);
  #length = 0;
  readonly #indexByText = new Map<string, number>();
  #newTexts: string[] = [];

  get bytes(): Uint8Array {
    return this.#buffer.subarray(0, this.#length);
  }

  /** A whole number that is not negative. */
  number(value: number): void {
    if (this.#length + 8 > this.#buffer.length) this.#grow();
    let rest = value;
    while (rest >= 128) {
      this.#buffer[this.#length++] = 128 | rest % 128;
      rest = Math.floor(rest / 128);
    }
    this.#buffer[this.#length++] = rest;
  }

  /** The number that stands for a text. Call `texts` before writing it. */
  indexOf(text: string): number {
    let index = this.#indexByText.get(text);
    if (index === undefined) {
      index = this.#indexByText.size;
      this.#indexByText.set(text, index);
      this.#newTexts.push(text);
    }
    return index;
  }

  /** Writes the texts that have got a number since the last time. */
  texts(): void {
    this.number(this.#newTexts.length);
    for (const text of this.#newTexts) {
      this.number(text.length);
      for (let i = 0; i < text.length; i++) this.number(text.charCodeAt(i));
    }
    this.#newTexts = [];
  }

  /** How `values` differ from `base`. An odd number is a stretch with no difference, and an even one a difference. */
  differences(values: Column, base: Column): void {
    const comparison = new Comparison(values, base);
    for (let i = 0; i < values.length;) {
      const difference = values[i] - base[i];
      const next = difference === 0 ? comparison.nextDifference(i) : i + 1;
      if (difference === 0) this.number(2 * (next - i) + 1);
      else this.number(difference > 0 ? 4 * difference : -4 * difference - 2);
      i = next;
    }
  }

  #grow(): void {
    const larger = new Uint8Array(2 * this.#buffer.length);
    larger.set(this.#buffer);
    this.#buffer = larger;
  }
}

/** Reads what a `ByteWriter` wrote. The bytes may come from anywhere: it throws where they make no sense. */
export class ByteReader {
  /** The texts so far, by the numbers that stand for them. */
  readonly allTexts: string[] = [];
  readonly #bytes: Uint8Array;
  #at = 0;

  constructor(bytes: Uint8Array) {
    this.#bytes = bytes;
  }

  number(max = Number.MAX_SAFE_INTEGER): number {
    let value = 0;
    for (let weight = 1; this.#at < this.#bytes.length; weight *= 128) {
      const byte = this.#bytes[this.#at++];
      value += (byte & 127) * weight;
      if (byte < 128) return value <= max ? value : refuseBytes();
    }
    refuseBytes();
  }

  texts(): void {
    for (let count = this.number(); count > 0; count--) {
      let text = "";
      for (let length = this.number(); length > 0; length--) text += String.fromCharCode(this.number());
      this.allTexts.push(text);
    }
  }

  textAt(index: number): string {
    return this.allTexts[index] ?? refuseBytes();
  }

  /** The column that differs so from `base`. Where nothing differs, that is `base` itself. */
  differences<Kind extends Column>(base: Kind): Kind {
    let values = base;
    for (let i = 0; i < base.length;) {
      const code = this.number();
      if (code % 2 === 1) {
        i += (code - 1) / 2;
        continue;
      }
      if (values === base) values = base.slice() as Kind;
      values[i++] += code % 4 === 0 ? code / 4 : -(code + 2) / 4;
    }
    return values;
  }
}

export function refuseBytes(): never {
  throw new Error("this recording is damaged");
}
