import { type ChildProcessWithoutNullStreams, spawn, spawnSync } from "node:child_process";
import process from "node:process";
import type { Readable } from "node:stream";
import type { Program } from "../../../engine/languages/program.ts";
import { Failure } from "../errors.ts";
import {
  type Job,
  type Overrun,
  PERMISSIONS,
  type Reply,
  type Request,
  type Setup,
  STOP_MARK,
} from "../sandbox/protocol.ts";

const NO_DENO = "users' code runs in Deno, which is not installed: get it with `npm install --global deno`";
/** The ways in which V8 gives up when one allocation is too big, before the watchdog has seen it. */
const OUT_OF_MEMORY = /out of memory|invalid size error|Fatal JavaScript|Fatal process/i;

export function hasDeno(): boolean {
  return "Deno" in globalThis || spawnSync("deno", ["--version"]).status === 0;
}

/** A Deno process with no permissions, which does jobs in the order that they are sent. */
export class Subprocess {
  #child: ChildProcessWithoutNullStreams;
  #lines: AsyncGenerator<string>;
  #ended: Promise<string>;
  #stderr = "";
  #ids = new Map<Program, number>();

  constructor(script: string, setup: Setup) {
    const flags = ["--no-prompt", "--no-config", "--no-lock", "--no-remote", "--no-npm", "--quiet"];
    // Granting nothing is not enough: when Deno spawns itself through `node:child_process`, it adds `--allow-all`.
    flags.push(...PERMISSIONS.map((name) => `--deny-${name}`));
    // Each core has a process of its own, and helper threads would only blur the count of processor time.
    flags.push(`--v8-flags=--max-old-space-size=${2 * setup.megabytes},--single-threaded-gc`);
    const env = { ...process.env, NO_COLOR: "1", DENO_NO_UPDATE_CHECK: "1", DENO_NO_PACKAGE_JSON: "1" };
    const deno = "Deno" in globalThis ? Deno.execPath() : "deno";
    const child = this.#child = spawn(deno, ["run", ...flags, script, JSON.stringify(setup)], { env });
    this.#ended = new Promise((resolve) => {
      child.on("error", (error: NodeJS.ErrnoException) => resolve(error.code ?? error.message));
      child.on("close", (status, signal) => resolve(signal ?? `status ${status}`));
    });
    child.stdin.on("error", () => {}); // `overrun` tells why it no longer reads.
    child.stderr.setEncoding("utf8").on("data", (text) => this.#stderr = (this.#stderr + text).slice(-20_000));
    this.#lines = linesOf(child.stdout);
  }

  /** Queues jobs. Each program crosses the pipe once. */
  send(tasks: { job: Job; programs?: Program[] }[]): void {
    const requests = tasks.map(({ job, programs = [] }): Request => ({
      job,
      programs: programs.map((program) => {
        const id = this.#ids.get(program);
        if (id === undefined) this.#ids.set(program, this.#ids.size);
        return id ?? program;
      }),
    }));
    if (requests.length) this.#child.stdin.write(requests.map((request) => JSON.stringify(request) + "\n").join(""));
  }

  /** The next message, or nothing once the process has ended. */
  async receive(): Promise<Reply | undefined> {
    const { value } = await this.#lines.next();
    return value && JSON.parse(value);
  }

  /**
   * Which limit ended the process.
   * @throws {Failure} if it was something else, for which no submission may be blamed.
   */
  async overrun(): Promise<Overrun> {
    const ending = await this.#ended, report = this.#stderr.split("\n").find((line) => line.startsWith(STOP_MARK));
    if (report) return JSON.parse(report.slice(STOP_MARK.length));
    if (OUT_OF_MEMORY.test(this.#stderr)) return { over: "memory", rss: Infinity };
    if (ending === "ENOENT") throw new Failure(NO_DENO);
    throw new Failure(`the sandbox ended unexpectedly (${ending})\n${this.#stderr.slice(0, 2000)}`.trim());
  }

  close(): void {
    this.#child.stdin.destroy();
    this.#child.stdout.destroy();
    this.#child.kill("SIGKILL");
  }
}

/** The whole lines of a stream. A process that is killed may leave half of one. */
async function* linesOf(stream: Readable): AsyncGenerator<string> {
  let unfinished = "";
  for await (const text of stream.setEncoding("utf8")) {
    const lines = (text as string).split("\n");
    lines[0] = unfinished + lines[0];
    unfinished = lines.pop()!;
    yield* lines;
  }
}
