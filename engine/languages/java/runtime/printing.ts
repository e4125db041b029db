import type { RuntimeHost } from "../../program/mod.ts";
import { format } from "./format.ts";
import { JavaObject, text } from "./objects.ts";
import { strings } from "./strings.ts";

/** A longer line is passed on in pieces, so that the sandbox's limit on printing holds. */
const LONGEST_LINE = 1000;

export class PrintStream extends JavaObject {
  static override javaName = "java.io.PrintStream";
  readonly #console: RuntimeHost["console"];
  #line = "";

  constructor(console: RuntimeHost["console"]) {
    super();
    this.#console = console;
  }

  print(value: unknown): void {
    // A `toString` may print too, so it runs before the line is read.
    const added = text(value);
    const lines = (this.#line + added).split("\n");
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
    this.discard();
  }

  discard(): void {
    this.#line = "";
  }
}
