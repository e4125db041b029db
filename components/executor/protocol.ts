// What the page and the worker say to each other, besides the executor's own protocol.
import type { Place, Reply, Request, Setup } from "../../engine/classroom/executor/mod.ts";

export type ToWorker =
  | { kind: "setup"; setup: Setup }
  /** A classic script that sets `runtime` to a module with `createRuntime`. */
  | { kind: "runtime"; language: string; source: string }
  | { kind: "requests"; requests: Request[] };

export type FromWorker =
  | Reply
  | { kind: "ready" }
  /** End the worker if it says nothing more for so long. */
  | { kind: "allow"; milliseconds: number }
  | { kind: "mark"; place: Place }
  | { kind: "crashed"; message: string };
