// The static and default methods of the interfaces that lambdas implement. Users' classes borrow the default ones.
import { compareFractions } from "./numbers.ts";
import { compare, JavaObject } from "./objects.ts";

export type Order = (a: unknown, b: unknown) => number;
export type Mapper = Pick<JavaFunction, "apply">;
export type Combiner = { apply(a: unknown, b: unknown): unknown };
type ToInt = { applyAsInt(value: unknown): number };
type ToDouble = { applyAsDouble(value: unknown): number };

/** No comparator means the natural order. */
export function orderOf(comparator?: Comparator | null): Order {
  return comparator ? (a, b) => comparator.compare(a, b) : compare;
}

export class Comparator extends JavaObject {
  static override javaName = "java.util.Comparator";

  constructor(readonly compare: Order) {
    super();
  }

  static naturalOrder(): Comparator {
    return new Comparator(compare);
  }

  static reverseOrder(): Comparator {
    return Comparator.naturalOrder().reversed();
  }

  static comparing(key: Mapper, by?: Comparator): Comparator {
    return new Comparator((a, b) => orderOf(by)(key.apply(a), key.apply(b)));
  }

  static comparingInt(key: ToInt): Comparator {
    return new Comparator((a, b) => compare(key.applyAsInt(a), key.applyAsInt(b)));
  }

  static comparingDouble(key: ToDouble): Comparator {
    return new Comparator((a, b) => compareFractions(key.applyAsDouble(a), key.applyAsDouble(b)));
  }

  reversed(): Comparator {
    return new Comparator((a, b) => this.compare(b, a));
  }

  thenComparing(next: Comparator): Comparator {
    return new Comparator((a, b) => this.compare(a, b) || next.compare(a, b));
  }

  thenBy(key: Mapper): Comparator {
    return this.thenComparing(Comparator.comparing(key));
  }

  thenComparingInt(key: ToInt): Comparator {
    return this.thenComparing(Comparator.comparingInt(key));
  }

  thenComparingDouble(key: ToDouble): Comparator {
    return this.thenComparing(Comparator.comparingDouble(key));
  }
}

export class Predicate extends JavaObject {
  static override javaName = "java.util.function.Predicate";

  constructor(readonly test: (value: unknown) => boolean) {
    super();
  }

  negate(): Predicate {
    return new Predicate((value) => !this.test(value));
  }

  and(other: Predicate): Predicate {
    return new Predicate((value) => this.test(value) && other.test(value));
  }

  or(other: Predicate): Predicate {
    return new Predicate((value) => this.test(value) || other.test(value));
  }
}

export class JavaFunction extends JavaObject {
  static override javaName = "java.util.function.Function";

  constructor(readonly apply: (value: unknown) => unknown) {
    super();
  }

  andThen(next: Mapper): JavaFunction {
    return new JavaFunction((value) => next.apply(this.apply(value)));
  }
}
