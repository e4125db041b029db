// The process in which users' code runs: Deno, with no permissions. It does the jobs on standard input, in order.
import process from "node:process";
import { createInterface } from "node:readline";
import type { Request } from "../../../engine/classroom/executor/mod.ts";
import { COMPILING_HANDLERS, loadRuntimesFor } from "../../../engine/classroom/jobs/compiling/mod.ts";
import { HANDLERS } from "../../../engine/classroom/jobs/inside/mod.ts";
import { JobServer } from "../../../engine/classroom/sandbox/mod.ts";
import { Outbox } from "./outbox.ts";
import { PERMISSIONS, type ProcessSetup } from "./protocol.ts";
import { ThreadWatchdog } from "./watchdog.ts";

for (const name of PERMISSIONS) {
  if (Deno.permissions.querySync({ name }).state !== "denied") throw new Error(`"${name}" must be denied here`);
}
const setup: ProcessSetup = JSON.parse(Deno.args[0]);
const outbox = new Outbox();
const watchdog = await ThreadWatchdog.start(setup.maxMegabytes, (place) => outbox.send({ kind: "seat", place }));
const lines = createInterface({ input: process.stdin });
const server = new JobServer([...HANDLERS, ...COMPILING_HANDLERS], setup, watchdog, (reply) => outbox.send(reply));
for await (const line of lines) {
  const request: Request = JSON.parse(line);
  await loadRuntimesFor(request);
  await server.serve(request);
  watchdog.allow(Infinity, Infinity);
}
outbox.flush();
Deno.exit();
