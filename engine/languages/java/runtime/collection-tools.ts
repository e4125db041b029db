// `java.util.Collections`.
import { binarySearch } from "./array-tools.ts";
import { type Collection, itemsOf } from "./collection.ts";
import { raise } from "./exceptions.ts";
import { Comparator, orderOf } from "./functions.ts";
import { type List, ReadOnlyList } from "./lists.ts";
import { equal } from "./objects.ts";
import { type Chance, Random } from "./random.ts";

function swap(list: List, i: number, j: number): void {
  list.set(i, list.set(j, list.get(i)));
}

/** Of equal items, the first wins. */
function extreme(sign: number): (collection: Collection, by?: Comparator) => unknown {
  return (collection, by) => {
    if (collection.isEmpty()) raise("NoSuchElementException");
    return itemsOf(collection).reduce((best, item) => sign * orderOf(by)(item, best) > 0 ? item : best);
  };
}

export const collectionTools = {
  swap,
  max: extreme(1),
  min: extreme(-1),
  reverseOrder: Comparator.reverseOrder,
  sort: (list: List, by?: Comparator): void => list.sort(by),
  reverse(list: List): void {
    list.editable().reverse();
  },
  fill(list: List, item: unknown): void {
    list.editable().fill(item);
  },
  shuffle(chance: Chance, list: List, random = Random.unseeded(chance)): void {
    for (let count = list.size(); count > 1; count--) swap(list, count - 1, random.nextInt(count));
  },
  rotate(list: List, distance: number): void {
    const size = list.size();
    itemsOf(list).forEach((item, index) => list.set((index + distance % size + size) % size, item));
  },
  frequency: (collection: Collection, item: unknown): number =>
    itemsOf(collection).filter((each) => equal(item, each)).length,
  disjoint: (a: Collection, b: Collection): boolean => !itemsOf(a).some((item) => b.contains(item)),
  addAll: (collection: Collection, items: unknown[]): boolean => collection.addAll(new ReadOnlyList(items)),
  binarySearch: (list: List, key: unknown): number => binarySearch(list.items, key),
  nCopies: (count: number, item: unknown): List =>
    count < 0 ? raise("IllegalArgumentException", `List length = ${count}`) : new ReadOnlyList(Array(count).fill(item)),
  emptyList: (): List => new ReadOnlyList([]),
  singletonList: (item: unknown): List => new ReadOnlyList([item]),
  unmodifiableList: (list: List): List => new ReadOnlyList(list.items),
};
