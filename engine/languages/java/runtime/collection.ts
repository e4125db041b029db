import { arrayOf, copyInto } from "./arrays.ts";
import { raise } from "./exceptions.ts";
import type { Predicate } from "./functions.ts";
import { equal, type JavaArray, JavaObject, text } from "./objects.ts";

export abstract class JavaIterator<Item = unknown> extends JavaObject {
  static override javaName = "java.util.Iterator";
  abstract hasNext(): boolean;
  abstract next(): Item;

  remove(): void {
    raise("UnsupportedOperationException", "remove");
  }
}

export abstract class JavaIterable extends JavaObject {
  abstract iterator(): JavaIterator;

  forEach(action: { accept(item: unknown): void }): void {
    const items = this.iterator();
    while (items.hasNext()) action.accept(items.next());
  }
}

export function itemsOf(iterable: JavaIterable): unknown[] {
  const items = [];
  const iterator = iterable.iterator();
  while (iterator.hasNext()) items.push(iterator.next());
  return items;
}

/** What a `Cursor` walks over. `changes` counts additions and removals. */
export interface Walkable {
  readonly changes: number;
}

/** Walks over items, and fails as Java does once their owner has been changed behind its back. */
export class Cursor<Item> extends JavaIterator {
  protected position = 0;
  #changes: number;
  #canRemove = false;

  /** `removeAt` must take the item out of `items` too. */
  constructor(
    readonly owner: Walkable,
    readonly items: Item[],
    readonly removeAt: (index: number) => void,
    readonly view?: (item: Item) => unknown,
  ) {
    super();
    this.#changes = owner.changes;
  }

  hasNext(): boolean {
    return this.position < this.items.length;
  }

  next(): unknown {
    this.#checkUnchanged();
    if (this.position >= this.items.length) raise("NoSuchElementException");
    this.#canRemove = true;
    const item = this.items[this.position];
    this.position++;
    return this.view ? this.view(item) : item;
  }

  override remove(): void {
    if (!this.#canRemove) raise("IllegalStateException");
    this.#checkUnchanged();
    this.position--;
    this.removeAt(this.position);
    this.#canRemove = false;
    this.#changes = this.owner.changes;
  }

  #checkUnchanged(): void {
    if (this.#changes !== this.owner.changes) raise("ConcurrentModificationException");
  }
}

/** All that follows from a size and an iterator. */
export abstract class Collection extends JavaIterable {
  static override javaName = "java.util.Collection";
  abstract size(): number;

  add(_item: unknown): boolean {
    raise("UnsupportedOperationException");
  }

  isEmpty(): boolean {
    return !this.size();
  }

  contains(item: unknown): boolean {
    return itemsOf(this).some((each) => equal(item, each));
  }

  remove(item: unknown): boolean {
    const items = this.iterator();
    while (items.hasNext()) {
      if (!equal(item, items.next())) continue;
      items.remove();
      return true;
    }
    return false;
  }

  removeIf(filter: Pick<Predicate, "test">): boolean {
    const before = this.size();
    const items = this.iterator();
    while (items.hasNext()) {
      if (filter.test(items.next())) items.remove();
    }
    return this.size() < before;
  }

  clear(): void {
    this.removeIf({ test: () => true });
  }

  addAll(others: Collection): boolean {
    const before = this.size();
    for (const item of itemsOf(others)) this.add(item);
    return this.size() > before;
  }

  containsAll(others: Collection): boolean {
    return itemsOf(others).every((item) => this.contains(item));
  }

  removeAll(others: Collection): boolean {
    return this.removeIf({ test: (item) => others.contains(item) });
  }

  retainAll(others: Collection): boolean {
    return this.removeIf({ test: (item) => !others.contains(item) });
  }

  toArray(into?: JavaArray): JavaArray {
    const items = itemsOf(this);
    if (!into || into.length < items.length) return arrayOf(into?.kind ?? "java.lang.Object[]", items);
    copyInto(into, 0, [...items, null].slice(0, into.length));
    return into;
  }

  override toText(): string {
    return `[${itemsOf(this).map(text).join(", ")}]`;
  }
}
