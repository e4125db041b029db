import { checkIndex } from "./arrays.ts";
import { type Collection, Cursor, itemsOf, type JavaIterator } from "./collection.ts";
import { raise, unsupported } from "./exceptions.ts";
import { type Comparator, type Mapper, orderOf } from "./functions.ts";
import { equal, hashAll, nonNull } from "./objects.ts";
import { Sequence } from "./sequence.ts";

export class List extends Sequence {
  static override javaName = "java.util.List";

  static of(items: unknown[]): List {
    return new ReadOnlyList(items.map(nonNull));
  }

  static copyOf(source: Collection): List {
    return List.of(itemsOf(source));
  }

  get(index: number): unknown {
    return this.items[this.checked(index)];
  }

  set(index: number, item: unknown): unknown {
    const old = this.editable()[this.checked(index)];
    this.items[index] = item;
    return old;
  }

  addAt(index: number, item: unknown): void {
    if (index < 0 || index > this.size()) raise("IndexOutOfBoundsException", `Index: ${index}, Size: ${this.size()}`);
    this.putAt(index, item);
  }

  addAllAt(index: number, others: Collection): boolean {
    const items = itemsOf(others);
    for (const [offset, item] of items.entries()) this.addAt(index + offset, item);
    return items.length > 0;
  }

  removeAt(index: number): unknown {
    return this.takeAt(this.checked(index));
  }

  lastIndexOf(item: unknown): number {
    return this.items.findLastIndex((each) => equal(item, each));
  }

  subList(from: number, to: number): List {
    if (from < 0 || to > this.size()) {
      raise("IndexOutOfBoundsException", from < 0 ? `fromIndex = ${from}` : `toIndex = ${to}`);
    }
    if (from > to) raise("IllegalArgumentException", `fromIndex(${from}) > toIndex(${to})`);
    return new SubList(this, from, to);
  }

  sort(by?: Comparator | null): void {
    this.editable().sort(orderOf(by));
  }

  replaceAll(change: Mapper): void {
    const items = this.editable();
    for (const [index, item] of items.entries()) items[index] = change.apply(item);
  }

  clone(): List {
    return new (this.constructor as typeof List)(this);
  }

  /** The items, to be changed in place. */
  editable(): unknown[] {
    return this.items;
  }

  override equals(other: unknown): boolean {
    return other instanceof List && other.size() === this.size() &&
      this.items.every((item, i) => equal(item, other.items[i]));
  }

  override hashCode(): number {
    return hashAll(this.items);
  }

  protected checked(index: number): number {
    return checkIndex(index, this.items.length, "IndexOutOfBoundsException");
  }
}

/** Java's own goes on when the list has shrunk past it, and so fails. */
export class ArrayCursor extends Cursor<unknown> {
  override hasNext(): boolean {
    return this.position !== this.items.length;
  }
}

export class ArrayList extends List {
  static override javaName = "java.util.ArrayList";

  override iterator(): JavaIterator {
    return new ArrayCursor(this, this.items, (index) => this.takeAt(index));
  }
}

export class LinkedList extends List {
  static override javaName = "java.util.LinkedList";

  protected override checked(index: number): number {
    return index in this.items ? index : raise("IndexOutOfBoundsException", `Index: ${index}, Size: ${this.size()}`);
  }
}

export class Vector extends ArrayList {
  static override javaName = "java.util.Vector";

  protected override checked(index: number): number {
    return index in this.items ? index : raise("ArrayIndexOutOfBoundsException", `Array index out of range: ${index}`);
  }
}

export class Stack extends Vector {
  static override javaName = "java.util.Stack";

  override push(item: unknown): unknown {
    this.add(item);
    return item;
  }

  override pop(): unknown {
    return this.removeLast();
  }

  override peek(): unknown {
    return this.getLast();
  }

  search(item: unknown): number {
    const index = this.lastIndexOf(item);
    return index < 0 ? -1 : this.size() - index;
  }

  protected override nonEmpty(): this {
    return this.size() ? this : raise("EmptyStackException");
  }
}

/** A list that is a window on an array, and so keeps its size. */
export class FixedList extends List {
  constructor(items: unknown[]) {
    super();
    this.items = items;
  }

  protected override resizing(): void {
    raise("UnsupportedOperationException");
  }

  protected override checked(index: number): number {
    return checkIndex(index, this.items.length);
  }
}

export class ReadOnlyList extends FixedList {
  override editable(): never {
    raise("UnsupportedOperationException");
  }
}

/** A window on part of a list. It reads the list afresh each time, and cannot change it. */
export class SubList extends List {
  constructor(list: List, from: number, to: number) {
    super();
    const { changes } = list;
    const get = (): unknown[] =>
      list.changes === changes ? list.items.slice(from, to) : raise("ConcurrentModificationException");
    Object.defineProperty(this, "items", { get });
  }

  override editable(): never {
    unsupported("changing a list through subList");
  }

  protected override resizing(): void {
    this.editable();
  }
}
