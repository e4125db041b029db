import type { Program } from "../../languages/program/mod.ts";
import { MAX_LINES } from "./limits.ts";
import { withProbes } from "./probes.ts";
import { packPrograms } from "./programs.ts";
import type { Host, Request, Sandbox, SandboxListener, Setup } from "./protocol.ts";
import type { Task } from "./task.ts";

/** Probing parses the program, so each is probed once for all the cores. */
const probed = new WeakMap<Program, Program>();

/** A sandbox, and the programs that it has been sent. */
export class Connection {
  /** By number. */
  readonly programs: Program[] = [];
  readonly #numbers = new Map<Program, number>();
  readonly #sandbox: Sandbox;
  readonly #isTraced: boolean;

  constructor(host: Host, setup: Setup, listener: SandboxListener) {
    this.#isTraced = setup.isTraced;
    this.#sandbox = host.start(setup, listener);
  }

  send(tasks: Task[]): void {
    if (tasks.length) this.#sandbox.send(tasks.map((task) => this.#requestFor(task)));
  }

  close(): void {
    this.#sandbox.close();
  }

  #requestFor({ job, input, onPrint, maxLines = MAX_LINES }: Task): Request {
    const known = this.programs.length;
    return {
      job: job.name,
      input: packPrograms(input, (program) => this.#numberOf(program)),
      programs: this.programs.slice(known).map((program) => this.#probe(program)),
      maxLines: onPrint ? Math.min(maxLines, Number.MAX_SAFE_INTEGER) : 0,
    };
  }

  #numberOf(program: Program): number {
    if (!this.#numbers.has(program)) {
      this.#numbers.set(program, this.programs.length);
      this.programs.push(program);
    }
    return this.#numbers.get(program)!;
  }

  #probe(program: Program): Program {
    if (this.#isTraced) return withProbes(program, true);
    if (!probed.has(program)) probed.set(program, withProbes(program, false));
    return probed.get(program)!;
  }
}
