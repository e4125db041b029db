// A second thread of the sandbox, which ends the process when the first overruns. It counts processor time, not the
// time of day, so a busy machine or a sleeping laptop stops nobody. It also works when the command itself is gone.
import process from "node:process";
import type { Place } from "../../../engine/classroom/executor/mod.ts";
import type { Watchdog } from "../../../engine/classroom/sandbox/mod.ts";
import { STOP_MARK } from "./protocol.ts";

/** The memory that the two threads share. */
interface Shared {
  /** How many allowances there have been, and the last one's milliseconds and bytes. */
  allowance: Float64Array;
  /** A `Place` as JSON, ended by a zero. */
  place: Uint8Array;
}

const PLACE_BYTES = 4096;

/** Runs in its own thread, from its source text, so it may use nothing else of this file. */
function watch(node: typeof process, shared: Shared, maxBytes: number, mark: string): void {
  const never = new Int32Array(new SharedArrayBuffer(4));
  let lastCount = 0;
  let since = 0;
  let over = "";
  while (!over) {
    Atomics.wait(never, 0, 0, 20);
    const { rss } = Deno.memoryUsage();
    const { user, system } = node.cpuUsage();
    const now = (user + system) / 1000;
    const [count, milliseconds, bytes] = shared.allowance;
    if (count !== lastCount) since = now;
    lastCount = count;
    if (now - since > milliseconds) over = "time";
    if (rss > maxBytes) over = "shared memory";
    if (rss > bytes) over = "memory";
  }
  try {
    const text = shared.place.slice();
    const place = JSON.parse(new TextDecoder().decode(text.subarray(0, text.indexOf(0))) || "{}");
    Deno.stderr.writeSync(new TextEncoder().encode(`\n${mark}${JSON.stringify({ ...place, over })}\n`));
  } catch {
    // The place was being written. The command knows the last seat.
    Deno.stderr.writeSync(new TextEncoder().encode(`\n${mark}${JSON.stringify({ over })}\n`));
  } finally {
    node.kill(node.pid, "SIGKILL");
  }
}

/** The first thread's end of the watchdog. */
export class ThreadWatchdog implements Watchdog {
  readonly #shared: Shared = {
    allowance: new Float64Array(new SharedArrayBuffer(24)),
    place: new Uint8Array(new SharedArrayBuffer(PLACE_BYTES)),
  };
  readonly #encoder = new TextEncoder();
  readonly #onNewSeat: (place: Place) => void;
  #place: Place = {};

  private constructor(onNewSeat: (place: Place) => void) {
    this.#onNewSeat = onNewSeat;
    this.allow(Infinity, Infinity);
  }

  static async start(maxMegabytes: number, onNewSeat: (place: Place) => void): Promise<ThreadWatchdog> {
    const source = `import node from "node:process";
      onmessage = ({ data }) => { postMessage(0); (${watch})(node, ...data); };`;
    const thread = new Worker(`data:text/javascript,${encodeURIComponent(source)}`, { type: "module" });
    const watchdog = new ThreadWatchdog(onNewSeat);
    thread.postMessage([watchdog.#shared, maxMegabytes * 2 ** 20, STOP_MARK]);
    await new Promise((resolve) => thread.addEventListener("message", resolve));
    return watchdog;
  }

  now(): number {
    const { user, system } = process.cpuUsage();
    return (user + system) / 1000;
  }

  memory(): number {
    return Deno.memoryUsage().rss;
  }

  allow(milliseconds: number, bytes: number): void {
    const { allowance } = this.#shared;
    allowance[0]++;
    allowance[1] = milliseconds;
    allowance[2] = bytes;
  }

  mark(place: Place): void {
    if (place.program !== this.#place.program || place.seat !== this.#place.seat) this.#onNewSeat(place);
    this.#place = place;
    this.#shared.place.set(this.#encoder.encode(`${JSON.stringify(place)}\0`).subarray(0, PLACE_BYTES));
  }
}
