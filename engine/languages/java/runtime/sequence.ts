import { Collection, Cursor, itemsOf, type JavaIterator } from "./collection.ts";
import { raise } from "./exceptions.ts";
import { equal, nonNull } from "./objects.ts";

/** Items in an array, with the methods of a `Deque`. */
export abstract class Sequence extends Collection {
  items: unknown[];
  changes = 0;

  /** A number is a capacity. */
  constructor(source: Collection | number = 0) {
    super();
    if (typeof source === "number" && source < 0) raise("IllegalArgumentException", `Illegal Capacity: ${source}`);
    this.items = typeof source === "number" ? [] : itemsOf(source);
  }

  size(): number {
    return this.items.length;
  }

  iterator(): JavaIterator {
    return new Cursor(this, this.items, (index) => this.takeAt(index));
  }

  indexOf(item: unknown): number {
    return this.items.findIndex((each) => equal(item, each));
  }

  override contains(item: unknown): boolean {
    return this.indexOf(item) >= 0;
  }

  override add(item: unknown): boolean {
    return this.putAt(this.items.length, item);
  }

  override clear(): void {
    this.resizing();
    this.items.length = 0;
  }

  offerFirst(item: unknown): boolean {
    return this.putAt(0, item);
  }

  peekFirst(): unknown {
    return this.items[0] ?? null;
  }

  peekLast(): unknown {
    return this.items.at(-1) ?? null;
  }

  pollFirst(): unknown {
    return this.items.length ? this.takeAt(0) : null;
  }

  pollLast(): unknown {
    return this.items.length ? this.takeAt(this.items.length - 1) : null;
  }

  getFirst(): unknown {
    return this.nonEmpty().peekFirst();
  }

  getLast(): unknown {
    return this.nonEmpty().peekLast();
  }

  removeFirst(): unknown {
    return this.nonEmpty().pollFirst();
  }

  removeLast(): unknown {
    return this.nonEmpty().pollLast();
  }

  offer(item: unknown): boolean {
    return this.add(item);
  }

  offerLast(item: unknown): boolean {
    return this.add(item);
  }

  addLast(item: unknown): void {
    this.add(item);
  }

  addFirst(item: unknown): void {
    this.offerFirst(item);
  }

  push(item: unknown): void {
    this.offerFirst(item);
  }

  peek(): unknown {
    return this.peekFirst();
  }

  poll(): unknown {
    return this.pollFirst();
  }

  element(): unknown {
    return this.getFirst();
  }

  pop(): unknown {
    return this.removeFirst();
  }

  protected nonEmpty(): this {
    return this.items.length ? this : raise("NoSuchElementException");
  }

  protected putAt(index: number, item: unknown): boolean {
    this.resizing();
    if (index === this.items.length) this.items.push(item);
    else this.items.splice(index, 0, item);
    return true;
  }

  protected takeAt(index: number): unknown {
    this.resizing();
    return index ? this.items.splice(index, 1)[0] : this.items.shift();
  }

  protected resizing(): void {
    this.changes++;
  }
}

export class ArrayDeque extends Sequence {
  static override javaName = "java.util.ArrayDeque";

  protected override putAt(index: number, item: unknown): boolean {
    return super.putAt(index, nonNull(item));
  }
}
