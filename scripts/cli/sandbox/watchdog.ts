// A second thread of the sandbox, which ends the process when the first overruns. It counts processor time, not the
// time of day, so a busy machine or a sleeping laptop stops nobody. It also works when the command itself is gone.
import process from "node:process";
import { STOP_MARK } from "./protocol.ts";

/** The cells of the memory that the two threads share. */
const LAP = 0, ALLOWANCE = 1, SIDE = 2, PLACE = 3;

/** Runs in its own thread, from its source text, so it may use nothing else of this file. */
function watch(node: typeof process, shared: Int32Array, memory: number, mark: string): void {
  const spent = new Map<number, number>(), never = new Int32Array(new SharedArrayBuffer(4));
  let lastLap = -1, lastTime = 0;
  while (true) {
    Atomics.wait(never, 0, 0, 20);
    const [lap, allowance, side, place] = shared, { user, system } = node.cpuUsage(), time = (user + system) / 1000;
    if (lap !== lastLap) spent.clear();
    else spent.set(side, (spent.get(side) ?? 0) + time - lastTime);
    lastLap = lap;
    lastTime = time;
    const { rss } = Deno.memoryUsage();
    // The engine's own time, which tracing multiplies, gets a wide margin.
    const between = side < 0;
    const over = rss > memory ? "memory" : spent.get(side)! > allowance * (between ? 20 : 1) ? "time" : "";
    if (!over) continue;
    try {
      Deno.stderr.writeSync(new TextEncoder().encode(`\n${mark}${JSON.stringify({ over, place, rss, between })}\n`));
    } finally {
      node.kill(node.pid, "SIGKILL");
    }
  }
}

/** The first thread's end of the watchdog. */
export class Watchdog {
  #shared = new Int32Array(new SharedArrayBuffer(16));

  /** Starts a watchdog that allows the process `memory` bytes. */
  static async start(memory: number): Promise<Watchdog> {
    const { user, system } = process.cpuUsage();
    if (!(user + system)) throw new Error("this Deno is too old; run `deno upgrade`");
    const source = `import node from "node:process";
      onmessage = ({ data }) => { postMessage(0); (${watch})(node, ...data); };`;
    const thread = new Worker(`data:text/javascript,${encodeURIComponent(source)}`, { type: "module" });
    const watchdog = new Watchdog();
    watchdog.beginLap(Infinity);
    thread.postMessage([watchdog.#shared, memory, STOP_MARK]);
    await new Promise((resolve) => thread.onmessage = resolve);
    return watchdog;
  }

  /** Forgets the time spent so far, and allows each side this much from now. */
  beginLap(seconds: number): void {
    this.#shared[ALLOWANCE] = Math.min(seconds * 1000, 2 ** 31 - 1);
    this.#shared[LAP]++;
  }

  /** Charges the time from now on to a side, or with -1 to the engine. `place` comes back in the report of a stop. */
  charge(side: number, place = this.#shared[PLACE]): void {
    this.#shared[PLACE] = place;
    this.#shared[SIDE] = side;
  }
}
