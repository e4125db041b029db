// Hash tables that grow and chain as Java's do, so that they list their keys in the same order.
import { Collection } from "./collection.ts";
import { raise } from "./exceptions.ts";
import { Entry, JavaMap, MapSet, readOnly } from "./map.ts";
import { equal, hash, inPairs, nonNull } from "./objects.ts";

const LOAD_FACTOR = 0.75;
const DEFAULT_CAPACITY = 16;
const LONGEST_CHAIN = 8;
const CAPACITY_FOR_TREES = 64;

function spread(key: unknown): number {
  const code = hash(key);
  return code ^ (code >>> 16);
}

function capacityFor(count: number): number {
  return Math.trunc(count / LOAD_FACTOR + 1);
}

function powerOfTwo(least: number): number {
  return least > 1 ? 2 ** Math.min(32 - Math.clz32(least - 1), 30) : 1;
}

export class HashMap extends JavaMap {
  static override javaName = "java.util.HashMap";
  #buckets = new Map<number, Entry[]>();
  #size = 0;
  /** 0 until a size is asked for or the first key arrives. */
  #capacity = 0;
  #isStarted = false;

  constructor(source?: JavaMap | number) {
    super();
    if (typeof source === "object") this.putAll(source);
    if (typeof source !== "number") return;
    if (source < 0) raise("IllegalArgumentException", `Illegal initial capacity: ${source}`);
    this.#capacity = powerOfTwo(source);
  }

  size(): number {
    return this.#size;
  }

  find(key: unknown): Entry | undefined {
    const code = spread(key);
    return this.#buckets.get(this.#indexOf(code))?.find((entry) => entry.code === code && equal(key, entry.key));
  }

  entries(): Entry[] {
    return [...this.#buckets].sort(([a], [b]) => a - b).flatMap(([, chain]) => chain);
  }

  override putAll(others: JavaMap): void {
    const count = others.size();
    if (count && !this.#isStarted) this.#capacity = Math.max(this.#capacity, powerOfTwo(capacityFor(count)));
    while (this.#isStarted && count > this.#capacity * LOAD_FACTOR) this.#grow();
    super.putAll(others);
  }

  protected insert(key: unknown, value: unknown, isComputed: boolean): Entry {
    this.#capacity ||= DEFAULT_CAPACITY;
    this.#isStarted = true;
    const entry = new Entry(key, value, spread(key));
    const chain = this.#chainOf(entry);
    if (isComputed) chain.unshift(entry);
    else chain.push(entry);
    this.#size++;
    const isLong = chain.length > (isComputed ? LONGEST_CHAIN - 1 : LONGEST_CHAIN);
    if (isLong && this.#capacity < CAPACITY_FOR_TREES) this.#grow();
    if (!isComputed) this.beforeComputing();
    return entry;
  }

  protected drop(entry: Entry): void {
    const chain = this.#chainOf(entry);
    chain.splice(chain.indexOf(entry), 1);
    if (!chain.length) this.#buckets.delete(this.#indexOf(entry.code));
    this.#size--;
  }

  /** `put` makes room afterwards, and the computing methods beforehand. */
  protected override beforeComputing(): void {
    if (this.#size > this.#capacity * LOAD_FACTOR) this.#grow();
  }

  #indexOf(code: number): number {
    return code & (this.#capacity - 1);
  }

  #chainOf({ code }: Entry): Entry[] {
    const index = this.#indexOf(code);
    if (!this.#buckets.has(index)) this.#buckets.set(index, []);
    return this.#buckets.get(index)!;
  }

  #grow(): void {
    const entries = [...this.#buckets.values()].flat();
    this.#buckets.clear();
    this.#capacity *= 2;
    for (const entry of entries) this.#chainOf(entry).push(entry);
  }
}

export class LinkedHashMap extends HashMap {
  static override javaName = "java.util.LinkedHashMap";
  #inOrder = new Set<Entry>();

  constructor(source?: JavaMap | number) {
    super();
    if (typeof source === "object") this.putAll(source);
  }

  override entries(): Entry[] {
    return [...this.#inOrder];
  }

  protected override insert(key: unknown, value: unknown, isComputed: boolean): Entry {
    const entry = super.insert(key, value, isComputed);
    this.#inOrder.add(entry);
    return entry;
  }

  protected override drop(entry: Entry): void {
    super.drop(entry);
    this.#inOrder.delete(entry);
  }
}

export class HashSet extends MapSet {
  static override javaName = "java.util.HashSet";

  constructor(source?: Collection | number, Table: typeof HashMap = HashMap) {
    const isCopy = source instanceof Collection;
    super(new Table(isCopy ? Math.max(capacityFor(source.size()), DEFAULT_CAPACITY) : source));
    if (isCopy) this.addAll(source);
  }
}

export class LinkedHashSet extends HashSet {
  static override javaName = "java.util.LinkedHashSet";

  constructor(source?: Collection | number) {
    super(source, LinkedHashMap);
  }
}

/** What `Map.of` makes. Java lists its keys in a different order each time that it starts. */
export class ReadOnlyMap extends LinkedHashMap {
  static override javaName = "java.util.Map";

  constructor(entries: Entry[], noun: string) {
    super();
    for (const { key, value } of entries) {
      if (super.put(key, nonNull(value)) !== null) raise("IllegalArgumentException", `duplicate ${noun}: ${key}`);
    }
  }

  override find(key: unknown): Entry | undefined {
    return super.find(nonNull(key));
  }

  override put(): never {
    readOnly();
  }

  override compute(): never {
    readOnly();
  }

  override removeEntry(): never {
    readOnly();
  }
}

export const maps = {
  of(...parts: unknown[]): JavaMap {
    return maps.ofEntries(inPairs(parts).map(([key, value]) => new Entry(key, value)));
  },
  ofEntries: (entries: Entry[]): JavaMap => new ReadOnlyMap(entries, "key"),
  entry: (key: unknown, value: unknown): Entry => new Entry(nonNull(key), nonNull(value)),
};

export const sets = {
  of: (items: unknown[]): MapSet => new MapSet(new ReadOnlyMap(items.map((item) => new Entry(item, true)), "element")),
};
