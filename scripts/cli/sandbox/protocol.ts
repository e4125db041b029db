// What the command and its sandbox's process agree on, besides the executor's own protocol.
import type { Place, Reply, Request, Setup } from "../../../engine/classroom/executor/mod.ts";

/** The process's one argument. */
export interface ProcessSetup extends Setup {
  /** The most that all its programs may use together. */
  maxMegabytes: number;
}

/** What the process writes. It says whenever another program's code begins, in case V8 ends it without a word. */
export type Line = Reply | { kind: "seat"; place: Place };

/** All of Deno's permissions. The sandbox is denied each, and will not start if it has one. */
export const PERMISSIONS = ["read", "write", "net", "env", "sys", "run", "ffi", "import"] as const;

/** The watchdog's last words, an `Overrun` as JSON, follow this on standard error. */
export const STOP_MARK = "overrun: ";

/** Some readers of lines also break them at Unicode's two separators, which JSON leaves as they are. */
export function toLine(message: Request | Line): string {
  return `${JSON.stringify(message).replaceAll("\u2028", "\\u2028").replaceAll("\u2029", "\\u2029")}\n`;
}
