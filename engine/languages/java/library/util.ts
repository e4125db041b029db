import { exceptionsIn } from "./lang.ts";
import type { Packages } from "./signatures.ts";

const ELEMENTS = ["boolean", "byte", "short", "char", "int", "long", "float", "double", "T"];

function arrayMethods(type: string): string {
  return [
    `String toString(${type}[])`,
    `boolean equals(${type}[], ${type}[])`,
    `int hashCode(${type}[])`,
    `void fill(${type}[], ${type})`,
    `void fill(${type}[], int, int, ${type}) as fillRange`,
    `void sort(${type}[])`,
    `void sort(${type}[], int, int) as sortRange`,
    `int binarySearch(${type}[], ${type})`,
    `${type}[] copyOf(${type}[], int)`,
    `${type}[] copyOfRange(${type}[], int, int)`,
  ].map((signature) => `static ${type === "T" ? "<T>" : ""} ${signature};`).join("");
}

function mapOf(pairs: number): string {
  return `static <A, B> Map<A, B> of(${Array(pairs).fill("A, B")});`;
}

export const UTIL: Packages = {
  "java.util.": {
    "class Random": `
      loaded new() as unseeded; loaded new(long) as seeded; loaded void setSeed(long); boolean nextBoolean(); long nextLong();
      int nextInt(); int nextInt(int); int nextInt(int, int) as nextIntBetween; float nextFloat();
      double nextDouble, nextGaussian(); double nextDouble(double) as nextDoubleBetween;
      double nextDouble(double, double) as nextDoubleBetween;`,
    "final class Scanner": `
      new(String); Scanner useDelimiter(String); void close(); String next, nextLine(); int nextInt(); long nextLong();
      double nextDouble(); boolean nextBoolean();
      boolean hasNext, hasNextLine, hasNextInt, hasNextLong, hasNextDouble, hasNextBoolean();`,
    "open interface Iterator<E>": "abstract boolean hasNext(); abstract E next(); void remove();",
    "open interface Comparator<T>": `
      abstract int compare(T, T); Comparator<T> reversed(); Comparator<T> thenComparing(Comparator<T>);
      <U> Comparator<T> thenComparing(Function<T, U>) as thenBy;
      Comparator<T> thenComparingInt(ToIntFunction<T>);
      Comparator<T> thenComparingDouble(ToDoubleFunction<T>);
      static <A, U> Comparator<A> comparing(Function<A, U>);
      static <A, U> Comparator<A> comparing(Function<A, U>, Comparator<U>);
      static <A> Comparator<A> comparingInt(ToIntFunction<A>);
      static <A> Comparator<A> comparingDouble(ToDoubleFunction<A>);
      static <A> Comparator<A> naturalOrder, reverseOrder();`,
    "interface Collection<E> extends Iterable<E>": `
      int size(); boolean isEmpty(); void clear(); boolean add(E); boolean contains, remove(Object);
      boolean addAll, containsAll, removeAll, retainAll(Collection<E>); boolean removeIf(Predicate<E>);
      Object[] toArray(); <T> T[] toArray(T[]);`,
    "interface List<E> extends Collection<E>": `
      E get(int); E set(int, E); void add(int, E) as addAt; E remove(int) as removeAt;
      boolean addAll(int, Collection<E>) as addAllAt; int indexOf, lastIndexOf(Object); List<E> subList(int, int);
      void sort(Comparator<E>); void replaceAll(UnaryOperator<E>);
      static <T> List<T> of(T...); static <T> List<T> copyOf(Collection<T>);`,
    "interface Queue<E> extends Collection<E>": "boolean offer(E); E poll, peek, element(); E remove() as removeFirst;",
    "interface Deque<E> extends Queue<E>": `
      void addFirst, addLast, push(E); boolean offerFirst, offerLast(E);
      E pop, removeFirst, removeLast, pollFirst, pollLast, getFirst, getLast, peekFirst, peekLast();`,
    "class ArrayList<E> implements List<E>": "new(); new(int); new(Collection<E>); Object clone();",
    "class LinkedList<E> implements List<E>, Deque<E>": "new(); new(Collection<E>); Object clone();",
    "class Vector<E> implements List<E>": `
      new(); new(int); new(Collection<E>); E elementAt(int) as get; void addElement(E) as add;
      E firstElement() as getFirst; E lastElement() as getLast;`,
    "class Stack<E> extends Vector<E>":
      "new(); E push(E); E pop, peek(); boolean empty() as isEmpty; int search(Object);",
    "class ArrayDeque<E> implements Deque<E>": "new(); new(int); new(Collection<E>);",
    "class PriorityQueue<E> implements Queue<E>": `
      new(); new(int); new(Comparator<E>); new(int, Comparator<E>); new(Collection<E>);`,
    "interface Set<E> extends Collection<E>": "static <T> Set<T> of(T...);",
    "class HashSet<E> implements Set<E>": "new(); new(int); new(Collection<E>);",
    "class LinkedHashSet<E> extends HashSet<E>": "new(); new(int); new(Collection<E>);",
    "interface SortedSet<E> extends Set<E>": "E first, last();",
    "class TreeSet<E> implements SortedSet<E>": `
      new(); new(Comparator<E>); new(Collection<E>); E pollFirst, pollLast(); E floor, ceiling, lower, higher(E);`,
    "interface Map<K, V>": `
      int size(); boolean isEmpty(); void clear(); V get, remove(Object); V getOrDefault(Object, V);
      V put, putIfAbsent, replace(K, V); void putAll(Map<K, V>); boolean containsKey, containsValue(Object);
      Set<K> keySet(); Collection<V> values(); Set<Entry<K, V>> entrySet(); void forEach(BiConsumer<K, V>);
      V merge(K, V, BiFunction<V, V, V>); V computeIfAbsent(K, Function<K, V>);
      V compute, computeIfPresent(K, BiFunction<K, V, V>); void replaceAll(BiFunction<K, V, V>);
      ${Array.from({ length: 11 }, (_, pairs) => mapOf(pairs)).join("")}
      static <A, B> Entry<A, B> entry(A, B); static <A, B> Map<A, B> ofEntries(Entry<A, B>...);`,
    "class HashMap<K, V> implements Map<K, V>": "new(); new(int); new(Map<K, V>);",
    "class LinkedHashMap<K, V> extends HashMap<K, V>": "new(); new(int); new(Map<K, V>);",
    "interface SortedMap<K, V> extends Map<K, V>": "K firstKey, lastKey();",
    "class TreeMap<K, V> implements SortedMap<K, V>": `
      new(); new(Comparator<K>); new(Map<K, V>); K floorKey, ceilingKey, lowerKey, higherKey(K);
      Entry<K, V> firstEntry, lastEntry, pollFirstEntry, pollLastEntry(); Entry<K, V> floorEntry, ceilingEntry(K);`,
    "class EnumMap<K, V> implements Map<K, V>": "new(Class<K>);",
    "final class Arrays": `${ELEMENTS.map(arrayMethods).join("")}
      static <T> List<T> asList(T...); static <T> void sort(T[], Comparator<T>);
      static String deepToString(Object[]); static boolean deepEquals(Object[], Object[]);`,
    "final class Collections": `
      static <T> void sort, reverse(List<T>); static <T> void sort(List<T>, Comparator<T>);
      static loaded void shuffle(List); static loaded void shuffle(List, Random);
      static void swap(List, int, int); static void rotate(List, int); static <T> void fill(List<T>, T);
      static <T> T max, min(Collection<T>); static <T> T max, min(Collection<T>, Comparator<T>);
      static int frequency(Collection, Object); static <T> boolean addAll(Collection<T>, T...);
      static <T> List<T> nCopies(int, T); static <T> List<T> emptyList(); static <T> List<T> singletonList(T);
      static <T> List<T> unmodifiableList(List<T>); static <T> Comparator<T> reverseOrder();
      static <T> int binarySearch(List<T>, T); static boolean disjoint(Collection, Collection);`,
    "final class Objects": `
      static boolean equals(Object, Object); static int hash(Object...); static int hashCode(Object);
      static String toString(Object); static boolean isNull, nonNull(Object);
      static <T> T requireNonNull(T); static <T> T requireNonNull(T, String); static <T> T requireNonNullElse(T, T);`,
    ...exceptionsIn("java.util."),
  },
  "java.util.Map$": {
    "interface Entry<K, V>": `
      K getKey(); V getValue(); V setValue(V);
      static <A, B> Comparator<Entry<A, B>> comparingByKey, comparingByValue();`,
  },
  "java.util.concurrent.": {
    "class ThreadLocalRandom extends Random": "static loaded ThreadLocalRandom current();",
  },
  "java.util.function.": {
    "open interface Supplier<T>": "abstract T get();",
    "open interface Consumer<T>": "abstract void accept(T);",
    "open interface BiConsumer<T, U>": "abstract void accept(T, U);",
    "open interface Predicate<T>":
      "abstract boolean test(T); Predicate<T> negate(); Predicate<T> and, or(Predicate<T>);",
    "open interface BiPredicate<T, U>": "abstract boolean test(T, U);",
    "open interface Function<T, R>": "abstract R apply(T); <V> Function<T, V> andThen(Function<R, V>);",
    "open interface BiFunction<T, U, R>": "abstract R apply(T, U);",
    "open interface UnaryOperator<T> extends Function<T, T>": "",
    "open interface BinaryOperator<T> extends BiFunction<T, T, T>": "",
    "open interface ToIntFunction<T>": "abstract int applyAsInt(T);",
    "open interface ToDoubleFunction<T>": "abstract double applyAsDouble(T);",
    "open interface BooleanSupplier": "abstract boolean getAsBoolean();",
    "open interface IntSupplier": "abstract int getAsInt();",
    "open interface IntPredicate": "abstract boolean test(int);",
    "open interface IntFunction<R>": "abstract R apply(int);",
    "open interface IntUnaryOperator": "abstract int applyAsInt(int);",
    "open interface IntBinaryOperator": "abstract int applyAsInt(int, int);",
  },
};
