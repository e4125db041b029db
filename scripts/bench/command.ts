// Times the built command, and weighs the processes that do a job.
import { availableParallelism } from "node:os";
import { resolve } from "node:path";
import { root } from "../paths.ts";

export const CORES: number = Math.min(2, availableParallelism());

export interface Cost {
  seconds: number;
  /** In megabytes, each second. */
  memory: number[];
}

/** The megabytes that a process and all its descendants hold. */
async function memoryOf(pid: number): Promise<number> {
  const { stdout } = await new Deno.Command("ps", { args: ["-A", "-o", "pid=,ppid=,rss="] }).output();
  const rows = new TextDecoder().decode(stdout).split("\n").map((line) => line.trim().split(/\s+/).map(Number));
  const family = new Set([pid]);
  for (const member of family) for (const [own, parent] of rows) if (parent === member) family.add(own);
  return rows.reduce((sum, [own, , rss]) => family.has(own) ? sum + rss / 1024 : sum, 0);
}

/** What some work costs, which the process `pid` and its descendants do. */
export async function costOf(pid: number, work: () => Promise<unknown>): Promise<Cost> {
  const start = performance.now();
  const memory: Promise<number>[] = [];
  const timer = setInterval(() => memory.push(memoryOf(pid)), 1000);
  await work().finally(() => clearInterval(timer));
  return { seconds: (performance.now() - start) / 1000, memory: await Promise.all(memory) };
}

/** Runs a checkout's command, from start to exit. */
export async function timeCommand(cwd: string, line: string, checkout = root()): Promise<Cost & { output: string }> {
  const args = ["run", "-A", "--no-config", resolve(checkout, "dist", "cli.js"), ...line.split(" "), `--jobs=${CORES}`];
  const child = new Deno.Command(Deno.execPath(), { args, cwd, stdout: "piped", stderr: "piped" }).spawn();
  const ending = child.output();
  const cost = await costOf(child.pid, () => ending);
  const { success, stdout, stderr } = await ending;
  if (!success) throw new Error(`${line}: ${new TextDecoder().decode(stderr)}`);
  return { ...cost, output: new TextDecoder().decode(stdout) };
}
