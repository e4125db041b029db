import { Collection, Cursor, itemsOf, type JavaIterator } from "./collection.ts";
import { raise } from "./exceptions.ts";
import { type Combiner, Comparator, type Mapper } from "./functions.ts";
import { compare, equal, hash, JavaObject, nonNull, text } from "./objects.ts";

export class Entry extends JavaObject {
  static override javaName = "java.util.Map$Entry";

  /** `code` is the key's hash, in a map that hashes. */
  constructor(readonly key: unknown, public value: unknown, readonly code = 0) {
    super();
  }

  static comparingByKey(): Comparator {
    return new Comparator((a, b) => compare((a as Entry).key, (b as Entry).key));
  }

  static comparingByValue(): Comparator {
    return new Comparator((a, b) => compare((a as Entry).value, (b as Entry).value));
  }

  getKey(): unknown {
    return this.key;
  }

  getValue(): unknown {
    return this.value;
  }

  setValue(value: unknown): unknown {
    const old = this.value;
    this.value = value;
    return old;
  }

  override equals(other: unknown): boolean {
    return other instanceof Entry && equal(this.key, other.key) && equal(this.value, other.value);
  }

  override hashCode(): number {
    return hash(this.key) ^ hash(this.value);
  }

  override toText(): string {
    return `${text(this.key)}=${text(this.value)}`;
  }
}

/** All that follows from finding, adding, dropping and listing entries. */
export abstract class JavaMap extends JavaObject {
  static override javaName = "java.util.Map";
  changes = 0;

  abstract size(): number;
  abstract find(key: unknown): Entry | undefined;
  /** In the order of iteration, as a new array. */
  abstract entries(): Entry[];
  /** Adds a key that is not there. `isComputed` if it comes from `merge` or one of the `compute` methods. */
  protected abstract insert(key: unknown, value: unknown, isComputed: boolean): void;
  protected abstract drop(entry: Entry): void;

  isEmpty(): boolean {
    return !this.size();
  }

  get(key: unknown): unknown {
    return this.getOrDefault(key, null);
  }

  getOrDefault(key: unknown, otherwise: unknown): unknown {
    const entry = this.find(key);
    return entry ? entry.value : otherwise;
  }

  containsKey(key: unknown): boolean {
    return !!this.find(key);
  }

  containsValue(value: unknown): boolean {
    return this.values().contains(value);
  }

  put(key: unknown, value: unknown): unknown {
    const entry = this.find(key);
    if (entry) return entry.setValue(value);
    this.changes++;
    this.insert(key, value, false);
    return null;
  }

  putIfAbsent(key: unknown, value: unknown): unknown {
    return this.get(key) ?? this.put(key, value);
  }

  putAll(others: JavaMap): void {
    for (const { key, value } of others.entries()) this.put(key, value);
  }

  replace(key: unknown, value: unknown): unknown {
    return this.containsKey(key) ? this.put(key, value) : null;
  }

  replaceAll(change: Combiner): void {
    for (const entry of this.entries()) this.put(entry.key, change.apply(entry.key, entry.value));
  }

  remove(key: unknown): unknown {
    const entry = this.find(key);
    return entry ? this.removeEntry(entry) : null;
  }

  removeEntry(entry: Entry): unknown {
    this.changes++;
    this.drop(entry);
    return entry.value;
  }

  clear(): void {
    for (const entry of this.entries().reverse()) this.removeEntry(entry);
  }

  compute(key: unknown, change: Combiner): unknown {
    this.beforeComputing();
    const entry = this.find(key);
    const value = change.apply(key, entry ? entry.value : null);
    if (entry && value === null) this.removeEntry(entry);
    else if (entry) this.put(key, value);
    else if (value !== null) {
      this.changes++;
      this.insert(key, value, true);
    }
    return value;
  }

  computeIfAbsent(key: unknown, make: Mapper): unknown {
    return this.compute(key, { apply: (_, old) => old ?? make.apply(key) });
  }

  computeIfPresent(key: unknown, change: Combiner): unknown {
    const old = this.get(key);
    const value = old === null ? null : change.apply(key, old);
    if (value !== null) this.put(key, value);
    else if (old !== null) this.remove(key);
    return value;
  }

  merge(key: unknown, value: unknown, combine: Combiner): unknown {
    return this.compute(key, { apply: (_, old) => old === null ? nonNull(value) : combine.apply(old, value) });
  }

  forEach(action: { accept(key: unknown, value: unknown): void }): void {
    this.entrySet().forEach({ accept: (entry) => action.accept((entry as Entry).key, (entry as Entry).value) });
  }

  keySet(): KeySet {
    return new KeySet(this);
  }

  values(): Collection {
    return new MapView(this, ({ value }) => value);
  }

  entrySet(): Collection {
    return new SetView(this, (entry) => entry);
  }

  override equals(other: unknown): boolean {
    return other instanceof JavaMap && other.size() === this.size() &&
      this.entries().every((entry) => entry.equals(other.find(entry.key)));
  }

  override hashCode(): number {
    return this.entrySet().hashCode();
  }

  override toText(): string {
    return `{${this.entries().map(text).join(", ")}}`;
  }

  protected beforeComputing(): void {}
}

class MapView<Backing extends JavaMap = JavaMap> extends Collection {
  constructor(readonly map: Backing, readonly view: (entry: Entry) => unknown) {
    super();
  }

  size(): number {
    return this.map.size();
  }

  iterator(): JavaIterator {
    const { map } = this;
    const entries = map.entries();
    return new Cursor(map, entries, (index) => map.removeEntry(entries.splice(index, 1)[0]), this.view);
  }

  override clear(): void {
    this.map.clear();
  }
}

class SetView<Backing extends JavaMap = JavaMap> extends MapView<Backing> {
  static override javaName = "java.util.Set";

  override equals(other: unknown): boolean {
    return other instanceof SetView && other.size() === this.size() && this.containsAll(other);
  }

  override hashCode(): number {
    return itemsOf(this).reduce((sum: number, item) => (sum + hash(item)) | 0, 0);
  }
}

export class KeySet<Backing extends JavaMap = JavaMap> extends SetView<Backing> {
  constructor(map: Backing) {
    super(map, ({ key }) => key);
  }

  override contains(item: unknown): boolean {
    return this.map.containsKey(item);
  }

  override remove(item: unknown): boolean {
    const entry = this.map.find(item);
    if (entry) this.map.removeEntry(entry);
    return !!entry;
  }
}

/** A set of its own, which can also be added to. */
export class MapSet<Backing extends JavaMap = JavaMap> extends KeySet<Backing> {
  override add(item: unknown): boolean {
    return this.map.put(item, true) === null;
  }
}

export function readOnly(): never {
  raise("UnsupportedOperationException");
}
