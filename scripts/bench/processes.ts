// Takes each measurement in a process of its own, so that none is shaped by what V8 compiled for another.
import { root } from "../paths.ts";
import type { Size } from "./cases.ts";
import type { Quantity } from "./measure.ts";
import type { Peer } from "./peers.ts";
import { median } from "./report.ts";

/** What a script of this folder prints. */
export async function runAlone(script: string, ...args: string[]): Promise<string> {
  const command = ["run", "-A", "--v8-flags=--expose-gc", root("scripts", "bench", script), ...args];
  const { success, stdout } = await new Deno.Command(Deno.execPath(), { args: command, stderr: "inherit" }).output();
  if (!success) throw new Error(`${script} ${args.join(" ")} failed`);
  return new TextDecoder().decode(stdout);
}

export async function measure(quantity: Quantity, peer: Peer, model: string, size: Size): Promise<number> {
  return Number(await runAlone("measure.ts", quantity, peer, model, size));
}

/** V8 does not compile a program the same way each time, so the quick cases take the median of three processes. */
export async function measureSpeed(peer: Peer, model: string, size: Size): Promise<number> {
  const count = size === "small" || size === "medium" ? 3 : 1;
  const rates: number[] = [];
  while (rates.length < count) rates.push(await measure("speed", peer, model, size));
  return median(rates);
}
