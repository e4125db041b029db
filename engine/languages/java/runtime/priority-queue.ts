import { Collection } from "./collection.ts";
import { unsupported } from "./exceptions.ts";
import { type Comparator, type Order, orderOf } from "./functions.ts";
import { nonNull } from "./objects.ts";
import { Sequence } from "./sequence.ts";

/** A binary heap, so that ties come out, and items print, in Java's order. */
export class PriorityQueue extends Sequence {
  static override javaName = "java.util.PriorityQueue";
  #order: Order;

  constructor(first?: number | Comparator | Collection, second?: Comparator) {
    super(first instanceof Collection ? first : 0);
    if (first instanceof Collection) {
      if ("first" in first) unsupported("making a PriorityQueue from a sorted set");
      this.#order = first instanceof PriorityQueue ? first.#order : orderOf();
    } else this.#order = orderOf(typeof first === "number" ? second : first);
    this.#makeHeap();
  }

  override removeIf(filter: { test(item: unknown): boolean }): boolean {
    const kept = this.items.filter((item) => !filter.test(item));
    if (kept.length === this.size()) return false;
    this.resizing();
    this.items = kept;
    this.#makeHeap();
    return true;
  }

  override remove(item: unknown): boolean {
    const index = this.indexOf(item);
    if (index >= 0) this.takeAt(index);
    return index >= 0;
  }

  override iterator(): ReturnType<Sequence["iterator"]> {
    const remove = { value: () => unsupported("removing through a PriorityQueue's iterator") };
    return Object.defineProperty(super.iterator(), "remove", remove);
  }

  protected override putAt(end: number, item: unknown): boolean {
    this.resizing();
    this.#rise(end, nonNull(item));
    return true;
  }

  protected override takeAt(index: number): unknown {
    this.resizing();
    const taken = this.items[index];
    const last = this.items.pop();
    if (index < this.size() && this.#sink(index, last) === index) this.#rise(index, last);
    return taken;
  }

  #makeHeap(): void {
    for (let index = parentOf(this.size() - 1); index >= 0; index--) this.#sink(index, this.items[index]);
  }

  #rise(start: number, item: unknown): void {
    const { items } = this;
    let index = start;
    while (index > 0 && this.#order(item, items[parentOf(index)]) < 0) {
      items[index] = items[parentOf(index)];
      index = parentOf(index);
    }
    items[index] = item;
  }

  /** Returns where the item came to rest. */
  #sink(start: number, item: unknown): number {
    const { items } = this;
    let index = start;
    while (2 * index + 1 < items.length) {
      const child = this.#lesserChildOf(index);
      if (this.#order(item, items[child]) <= 0) break;
      items[index] = items[child];
      index = child;
    }
    items[index] = item;
    return index;
  }

  #lesserChildOf(index: number): number {
    const left = 2 * index + 1;
    const right = left + 1;
    return right < this.size() && this.#order(this.items[left], this.items[right]) > 0 ? right : left;
  }
}

function parentOf(index: number): number {
  return (index - 1) >> 1;
}
