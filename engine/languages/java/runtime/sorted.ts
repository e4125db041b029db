import { binarySearch } from "./array-tools.ts";
import { Collection } from "./collection.ts";
import { raise } from "./exceptions.ts";
import { type Comparator, orderOf } from "./functions.ts";
import { Entry, JavaMap, MapSet } from "./map.ts";

/** Its entries are kept in a sorted array. */
export class TreeMap extends JavaMap {
  static override javaName = "java.util.TreeMap";
  readonly comparator?: Comparator;
  #sorted: Entry[] = [];

  constructor(source?: JavaMap | Comparator) {
    super();
    this.comparator = source instanceof JavaMap ? (source as TreeMap).comparator : source;
    if (source instanceof JavaMap) this.putAll(source);
  }

  size(): number {
    return this.#sorted.length;
  }

  find(key: unknown): Entry | undefined {
    return this.#sorted[this.#search(key)];
  }

  entries(): Entry[] {
    return [...this.#sorted];
  }

  firstEntry(): Entry | null {
    return this.#sorted[0] ?? null;
  }

  lastEntry(): Entry | null {
    return this.#sorted.at(-1) ?? null;
  }

  pollFirstEntry(): Entry | null {
    return this.#taken(this.firstEntry());
  }

  pollLastEntry(): Entry | null {
    return this.#taken(this.lastEntry());
  }

  firstKey(): unknown {
    return (this.firstEntry() ?? raise("NoSuchElementException")).key;
  }

  lastKey(): unknown {
    return (this.lastEntry() ?? raise("NoSuchElementException")).key;
  }

  floorEntry(key: unknown): Entry | null {
    return this.#near(key, 0, -1);
  }

  ceilingEntry(key: unknown): Entry | null {
    return this.#near(key, 0, 0);
  }

  floorKey(key: unknown): unknown {
    return this.floorEntry(key)?.key ?? null;
  }

  ceilingKey(key: unknown): unknown {
    return this.ceilingEntry(key)?.key ?? null;
  }

  lowerKey(key: unknown): unknown {
    return this.#near(key, -1, -1)?.key ?? null;
  }

  higherKey(key: unknown): unknown {
    return this.#near(key, 1, 0)?.key ?? null;
  }

  protected insert(key: unknown, value: unknown): void {
    // Java finds out with the first key whether it can be compared.
    if (!this.size()) orderOf(this.comparator)(key, key);
    this.#sorted.splice(~this.#search(key), 0, new Entry(key, value));
  }

  protected drop(entry: Entry): void {
    this.#sorted.splice(this.#sorted.lastIndexOf(entry), 1);
  }

  #search(key: unknown): number {
    const order = orderOf(this.comparator);
    return binarySearch(this.#sorted, key, (entry) => -order(key, (entry as Entry).key));
  }

  /** The entry at an offset from the key, or from where the key would go. */
  #near(key: unknown, ifPresent: number, ifAbsent: number): Entry | null {
    const index = this.#search(key);
    return this.#sorted[index >= 0 ? index + ifPresent : ~index + ifAbsent] ?? null;
  }

  #taken(entry: Entry | null): Entry | null {
    if (entry) this.removeEntry(entry);
    return entry;
  }
}

export class EnumMap extends TreeMap {
  static override javaName = "java.util.EnumMap";

  /** Its argument, the enum's class, is no comparator. */
  constructor() {
    super();
  }

  override find(key: unknown): Entry | undefined {
    return key === null ? undefined : super.find(key);
  }
}

export class TreeSet extends MapSet<TreeMap> {
  static override javaName = "java.util.TreeSet";

  constructor(source?: Collection | Comparator) {
    const inherited = source instanceof TreeSet ? source.map.comparator : undefined;
    super(new TreeMap(source instanceof Collection ? inherited : source));
    if (source instanceof Collection) this.addAll(source);
  }

  first(): unknown {
    return this.map.firstKey();
  }

  last(): unknown {
    return this.map.lastKey();
  }

  pollFirst(): unknown {
    return this.map.pollFirstEntry()?.key ?? null;
  }

  pollLast(): unknown {
    return this.map.pollLastEntry()?.key ?? null;
  }

  floor(item: unknown): unknown {
    return this.map.floorKey(item);
  }

  ceiling(item: unknown): unknown {
    return this.map.ceilingKey(item);
  }

  lower(item: unknown): unknown {
    return this.map.lowerKey(item);
  }

  higher(item: unknown): unknown {
    return this.map.higherKey(item);
  }
}
