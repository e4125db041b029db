import type { Tree } from "@lezer/common";
import { fail, type Place } from "../errors.ts";

/** A file's text, which can tell the place of an offset. */
export class Source {
  #lineStarts = [0];

  constructor(readonly file: string, readonly text: string) {
    for (const { index } of text.matchAll(/\n/g)) this.#lineStarts.push(index + 1);
  }

  placeOf(offset: number): Place {
    let low = 0;
    let high = this.#lineStarts.length;
    while (high - low > 1) {
      const middle = (low + high) >> 1;
      if (this.#lineStarts[middle] <= offset) low = middle;
      else high = middle;
    }
    return { file: this.file, line: low + 1, column: offset - this.#lineStarts[low] + 1 };
  }
}

/** The parser gives up on a chain of a few hundred operators. */
export const TOO_LONG = "this expression is too long; split it into several statements";

const CURLY_QUOTE = /[\u2018-\u201f]/;
const MAX_DEPTH = 500;
const IGNORED = new Set(["LineComment", "BlockComment", "(", ")", "{", "}", "[", "]", ",", "."]);

/** A node of the parser's tree, without comments, brackets, commas and dots among its parts. */
export class Node {
  readonly parts: Node[] = [];

  constructor(readonly source: Source, readonly type: string, readonly from: number, readonly to: number) {}

  static of(tree: Tree, source: Source): Node {
    const open = [new Node(source, "", 0, 0)];
    tree.iterate({
      enter({ name, from, to, type }): false | undefined {
        if (type.isError) fail(source.placeOf(from), TOO_LONG);
        if (IGNORED.has(name)) return false;
        const node = new Node(source, name, from, to);
        open.at(-1)!.parts.push(node);
        open.push(node);
        if (open.length > MAX_DEPTH) fail(node.at, `this is nested more than ${MAX_DEPTH} deep`);
      },
      leave(): void {
        open.pop();
      },
    });
    return open[0].parts[0];
  }

  get text(): string {
    return this.source.text.slice(this.from, this.to);
  }

  get at(): Place {
    return this.source.placeOf(this.from);
  }

  get last(): Node {
    return this.parts[this.parts.length - 1];
  }

  /** Its text as a name. The parser takes any character beyond ASCII for a letter. */
  get name(): string {
    const [stray] = /[^\p{ID_Continue}$]/u.exec(this.text) ?? [];
    if (!stray) return this.text;
    const hint = CURLY_QUOTE.test(stray) ? `; Java's quotes are the straight " and '` : "";
    return fail(this.at, `${stray} cannot be part of a name${hint}`);
  }

  find(type: string): Node | undefined {
    return this.parts.find((part) => part.type === type);
  }

  all(type: string): Node[] {
    return this.parts.filter((part) => part.type === type);
  }
}
