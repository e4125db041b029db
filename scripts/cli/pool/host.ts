import { spawn } from "node:child_process";
import { readFileSync } from "node:fs";
import { totalmem } from "node:os";
import process from "node:process";
import { createInterface } from "node:readline";
import type { Host, Overrun, Sandbox, SandboxListener, Setup } from "../../../engine/classroom/executor/mod.ts";
import { type Line, PERMISSIONS, type ProcessSetup, STOP_MARK, toLine } from "../sandbox/protocol.ts";
import { findDeno } from "./deno.ts";

/** The ways in which V8 gives up when one allocation is too big, before the watchdog has seen it. */
const OUT_OF_MEMORY = /out of memory|invalid size error|Fatal JavaScript|Fatal process/i;
const MAX_STDERR = 20_000;
const MEGABYTE = 2 ** 20;

const FLAGS = [
  ...["--no-prompt", "--no-config", "--no-lock", "--no-remote", "--no-npm", "--quiet"],
  // Granting nothing is not enough: when Deno spawns itself through `node:child_process`, it adds `--allow-all`.
  ...PERMISSIONS.map((name) => `--deny-${name}`),
];
const ENVIRONMENT = { NO_COLOR: "1", DENO_NO_UPDATE_CHECK: "1", DENO_NO_PACKAGE_JSON: "1" };

/** The command line's host: each sandbox is a Deno process with no permissions, which reads and writes lines of JSON. */
export class DenoHost implements Host {
  readonly #script: string;

  constructor(script: string, readonly cores: number) {
    this.#script = script;
  }

  get code(): string {
    return readFileSync(this.#script, "utf8");
  }

  start(limits: Setup, listener: SandboxListener): Sandbox {
    const setup: ProcessSetup = {
      ...limits,
      maxMegabytes: Math.max(2 * limits.megabytes, Math.floor(totalmem() / 2 / MEGABYTE)),
    };
    const args = ["run", ...FLAGS, v8Flags(setup), this.#script, JSON.stringify(setup)];
    const child = spawn(findDeno(), args, { env: { ...process.env, ...ENVIRONMENT } });
    let isClosed = false;
    let stderr = "";
    let place: Partial<Overrun> = {};

    function hearLine(line: string): void {
      // A process that is killed may leave half a line.
      const message = isClosed ? undefined : parseOrNothing(line);
      if (message?.kind === "seat") place = message.place;
      else if (message) listener.hear(message);
    }

    function hearEnd(ending: string): void {
      if (isClosed) return;
      const report = stderr.split("\n").find((line) => line.startsWith(STOP_MARK));
      if (report) {
        listener.hear({ kind: "overrun", overrun: { ...place, ...JSON.parse(report.slice(STOP_MARK.length)) } });
      } else if (OUT_OF_MEMORY.test(stderr)) listener.hear({ kind: "overrun", overrun: { ...place, over: "memory" } });
      else listener.fail(`the sandbox ended unexpectedly (${ending})\n${stderr.slice(0, 2000)}`.trim());
    }

    createInterface({ input: child.stdout }).on("line", hearLine);
    child.stderr.setEncoding("utf8").on("data", (text) => {
      stderr = (stderr + text).slice(-MAX_STDERR);
    });
    // Its end tells why it no longer reads.
    child.stdin.on("error", () => {});
    child.on("error", (error) => hearEnd(error.message));
    child.on("close", (status, signal) => hearEnd(signal ?? `status ${status}`));
    return {
      send: (requests) => child.stdin.write(requests.map(toLine).join("")),
      close(): void {
        isClosed = true;
        child.stdin.destroy();
        child.kill("SIGKILL");
      },
    };
  }
}

/**
 * The watchdog keeps the limits, so V8's own is out of the way, and it is told to leave little garbage about. Each core
 * has a process of its own, and helper threads would only blur the count of processor time.
 */
function v8Flags({ maxMegabytes }: ProcessSetup): string {
  return `--v8-flags=--max-old-space-size=${2 * maxMegabytes},--heap-growing-percent=50,--single-threaded-gc`;
}

function parseOrNothing(line: string): Line | undefined {
  try {
    return JSON.parse(line);
  } catch {
    return undefined;
  }
}
