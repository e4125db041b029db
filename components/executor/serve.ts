// The worker's end of the host.
import type { Request } from "../../engine/classroom/executor/mod.ts";
import { type Handler, JobServer, lockDown, useRuntime, type Watchdog } from "../../engine/classroom/sandbox/mod.ts";
import type { FromWorker, ToWorker } from "./protocol.ts";

/** The milliseconds between two signs of life. */
const PULSE = 100;

type Post = (message: FromWorker) => void;

/** The page is the watchdog. A browser has no clock of processor time, and does not tell how much memory is in use. */
function pageWatchdog(post: Post): Watchdog {
  let allowed = 0;
  let lastPulse = 0;
  return {
    now: () => performance.now(),
    mark: (place) => post({ kind: "mark", place }),
    allow(milliseconds): void {
      const now = performance.now();
      if (milliseconds === allowed && now - lastPulse < PULSE) return;
      allowed = milliseconds;
      lastPulse = now;
      post({ kind: "allow", milliseconds });
    },
  };
}

/** Makes this worker a sandbox that does these jobs. `prepare` is awaited before each. */
export function serve(handlers: Handler[], prepare?: (request: Request) => Promise<void>): void {
  // The worker inherits the page's policy, which may require Trusted Types.
  Reflect.get(globalThis, "trustedTypes")?.createPolicy("default", { createScript: (text: string) => text });
  // Locking down replaces `eval` with one that refuses some harmless text.
  const evaluate = eval;
  // Where a policy forbids it, fail now, and not as if the code were at fault.
  evaluate("");
  lockDown();

  addEventListener("message", ({ ports: [port] }: MessageEvent) => {
    const post: Post = (message) => port.postMessage(message);
    let server: JobServer;
    let queue = Promise.resolve();

    async function hear(message: ToWorker): Promise<void> {
      switch (message.kind) {
        case "setup":
          server = new JobServer(handlers, message.setup, pageWatchdog(post), post);
          return post({ kind: "ready" });
        case "runtime":
          return useRuntime(message.language, evaluate(`"use strict"; ${message.source}; runtime.createRuntime`));
        case "requests":
          for (const request of message.requests) {
            await prepare?.(request);
            await server.serve(request);
          }
      }
    }

    port.onmessage = ({ data }) => {
      queue = queue.then(() => hear(data)).catch((error) => post({ kind: "crashed", message: `${error?.message}` }));
    };
  }, { once: true });
}
