import { format } from "./format.ts";
import { library } from "./library.ts";
import { JavaObject, text } from "./objects.ts";
import { strings } from "./strings.ts";

/** The names in a load's scope that the runtime uses. */
export interface JavaScope {
  console: { log(line: string): void };
  Math: { random(): number };
}

/** A longer line is passed on in pieces, so that the sandbox's limit on printing holds. */
const LONGEST_LINE = 1000;

export class PrintStream extends JavaObject {
  static override javaName = "java.io.PrintStream";
  #console: JavaScope["console"];
  #line = "";

  constructor(console: JavaScope["console"]) {
    super();
    this.#console = console;
  }

  print(value: unknown): void {
    const added = text(value), lines = (this.#line + added).split("\n");
    this.#line = lines.pop()!;
    for (const line of lines) this.#console.log(line);
    if (this.#line.length > LONGEST_LINE) this.flush();
  }

  println(value: unknown = ""): void {
    this.print(`${text(value)}\n`);
  }

  printChars(codes: number[]): void {
    this.print(strings.ofChars(codes));
  }

  printlnChars(codes: number[]): void {
    this.println(strings.ofChars(codes));
  }

  printf(template: string, args: unknown[]): void {
    this.print(format(template, args));
  }

  /** The console takes whole lines, so this ends the one that has been begun. */
  flush(): void {
    if (this.#line) this.#console.log(this.#line);
    this.#line = "";
  }
}

/** All that one load of a program can change. The emitted code knows it as `$java`. */
export class Load {
  readonly library = library;
  readonly random: () => number;
  readonly out: PrintStream;
  readonly err: PrintStream;
  #identities: WeakMap<object, number> | undefined;
  #count = 0;
  #time = 0n;

  constructor({ console, Math }: JavaScope) {
    this.random = Math.random;
    this.out = this.err = new PrintStream(console);
  }

  /** `Object.hashCode`: the same in every run. */
  identityOf(object: object): number {
    this.#identities ??= new WeakMap();
    if (!this.#identities.has(object)) this.#identities.set(object, Math.imul(++this.#count, 0x9e3779b1) >>> 1);
    return this.#identities.get(object)!;
  }

  /** A clock, in milliseconds, that starts at a random time and goes on by one each time that it is read. */
  tick(): bigint {
    return this.#time = (this.#time || BigInt(Math.floor(2 ** 40 + this.random() * 2 ** 39))) + 1n;
  }
}
