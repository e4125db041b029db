/** The library's exceptions, each after the one that it extends. */
export const EXCEPTIONS: readonly (readonly [name: string, parent: string])[] = Object.entries({
  Throwable: "java.lang.Exception java.lang.Error",
  Exception: "java.lang.RuntimeException java.lang.InterruptedException java.lang.CloneNotSupportedException",
  Error: "java.lang.AssertionError java.lang.StackOverflowError java.lang.ExceptionInInitializerError",
  RuntimeException: "java.lang.ArithmeticException java.lang.ClassCastException java.lang.IllegalArgumentException " +
    "java.lang.IllegalStateException java.lang.IndexOutOfBoundsException java.lang.NegativeArraySizeException " +
    "java.lang.NullPointerException java.lang.UnsupportedOperationException java.lang.ArrayStoreException " +
    "java.util.NoSuchElementException java.util.ConcurrentModificationException java.util.EmptyStackException",
  IllegalArgumentException: "java.lang.NumberFormatException java.util.IllegalFormatException",
  IndexOutOfBoundsException: "java.lang.ArrayIndexOutOfBoundsException java.lang.StringIndexOutOfBoundsException",
  NoSuchElementException: "java.util.InputMismatchException",
  IllegalFormatException: "java.util.IllegalFormatConversionException java.util.MissingFormatArgumentException",
}).flatMap(([parent, names]) => names.split(" ").map((name) => [name, parent] as const));

/** It is an `Error`, whose stack gives the line. */
class Throwable extends Error {
  static javaName = "java.lang.Throwable";
  /** The error whose stack tells where it arose. */
  origin: Error = this;
  #detail: string | null = null;
  #cause: Throwable | null = null;

  constructor(...args: (string | Throwable | null)[]) {
    super();
    this.describe(...args);
  }

  /** Does the work of each of Java's constructors. */
  describe(first?: string | Throwable | null, cause: string | Throwable | null = null): void {
    if (first instanceof Throwable) return this.describe(first.toText(), first);
    this.#detail = typeof first === "string" ? first : null;
    this.#cause = cause as Throwable | null;
  }

  getMessage(): string | null {
    return this.#detail;
  }

  getLocalizedMessage(): string | null {
    return this.getMessage();
  }

  getCause(): Throwable | null {
    return this.#cause;
  }

  printStackTrace({ err }: { err: { println(text: string): void } }): void {
    err.println(this.toText());
  }

  equals(other: unknown): boolean {
    return this === other;
  }

  hashCode(): number {
    return 0;
  }

  toText(): string {
    const message = this.getLocalizedMessage();
    const { javaName } = this.constructor as typeof Throwable;
    return message === null ? javaName : `${javaName}: ${message}`;
  }
}

/** The exceptions' classes, by simple name. */
export const exceptions: Record<string, typeof Throwable> = { Throwable };
for (const [javaName, parent] of EXCEPTIONS) {
  exceptions[javaName.slice(javaName.lastIndexOf(".") + 1)] = class extends exceptions[parent] {
    static override javaName = javaName;
  };
}

export function raise(name: string, message: string | null = null): never {
  throw new exceptions[name](message);
}

/** Stops the run at something that Java would do and this runtime cannot. No `catch` in Java takes it. */
export function unsupported(feature: string): never {
  throw new Error(`${feature} is not supported in critter-world's Java`);
}

/** Java's exception for what was thrown: JavaScript's own checks stand in for those of null and of the stack. */
export function caught(error: unknown): unknown {
  if (error instanceof Throwable || !(error instanceof Error)) return error;
  if (error instanceof TypeError) return standingFor(error, new exceptions.NullPointerException());
  return /call stack|recursion/i.test(error.message) ? standingFor(error, new exceptions.StackOverflowError()) : error;
}

export function initializerFailure(error: unknown): unknown {
  const cause = caught(error);
  if (!(cause instanceof exceptions.Exception)) return cause;
  return standingFor(cause, new exceptions.ExceptionInInitializerError(null, cause));
}

/** What leaves Java code for the engine, with a message as Java would print it. */
export function uncaught(error: unknown): unknown {
  const thrown = caught(error);
  if (!(thrown instanceof Throwable)) return thrown;
  const cause = thrown.getCause();
  const text = thrown.toText();
  const hint = text === "java.lang.NullPointerException" ? ": this line uses a null as if it were an object" : "";
  const value = `${text}${hint}${cause ? ` (caused by ${cause.toText()})` : ""}`;
  return Object.defineProperty(thrown.origin, "message", { value, configurable: true, writable: true });
}

function standingFor(original: Error, error: Throwable): Throwable {
  error.origin = original instanceof Throwable ? original.origin : original;
  return error;
}
