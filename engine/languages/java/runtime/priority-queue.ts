import { Collection } from "./collection.ts";
import { type Comparator, type Order, orderOf } from "./functions.ts";
import { Sequence } from "./lists.ts";
import { nonNull } from "./objects.ts";
import { unsupported } from "./exceptions.ts";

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
    for (let index = (this.size() >> 1) - 1; index >= 0; index--) this.#sink(index, this.items[index]);
  }

  override removeIf(filter: { test(item: unknown): boolean }): boolean {
    const kept = this.items.filter((item) => !filter.test(item));
    if (kept.length === this.size()) return false;
    this.resizing();
    this.items = kept;
    for (let index = (kept.length >> 1) - 1; index >= 0; index--) this.#sink(index, kept[index]);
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
    const taken = this.items[index], last = this.items.pop();
    if (index < this.size() && this.#sink(index, last) === index) this.#rise(index, last);
    return taken;
  }

  #rise(index: number, item: unknown): void {
    const { items } = this;
    for (; index && this.#order(item, items[index - 1 >> 1]) < 0; index = index - 1 >> 1) {
      items[index] = items[index - 1 >> 1];
    }
    items[index] = item;
  }

  /** Returns where the item came to rest. */
  #sink(index: number, item: unknown): number {
    const { items } = this;
    for (let child = 2 * index + 1; child < items.length; index = child, child = 2 * index + 1) {
      if (child + 1 < items.length && this.#order(items[child], items[child + 1]) > 0) child++;
      if (this.#order(item, items[child]) <= 0) break;
      items[index] = items[child];
    }
    items[index] = item;
    return index;
  }
}
