// The built command, from start to exit. SUBMISSIONS=20 makes the class smaller, for a quick look.
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { availableParallelism, tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { save } from "../../cli/output/text.ts";
import { root } from "../../paths.ts";
import { median, table } from "../report.ts";
import { CHAMPIONS, homework } from "../submissions.ts";

export const needs = ["cli", "lab"];

const CLASS_SIZE = Number(Deno.env.get("SUBMISSIONS") ?? 200), CORES = Math.min(2, availableParallelism());
/** The hand-written world is timed on at most this many agent-updates. */
const BASELINE_UPDATES = 1e8;
/** Two stock species of each hand-written world whose matches last, as the students' do. */
const BASELINE_SIDES: Record<string, string[]> = { arena: ["hippo", "bird"], zoo: ["ant", "bird"] };

/** The megabytes that a process and its children hold. */
async function memoryOf(pid: number): Promise<number> {
  const { stdout } = await new Deno.Command("ps", { args: ["-A", "-o", "pid=,ppid=,rss="] }).output();
  const rows = new TextDecoder().decode(stdout).split("\n").map((line) => line.trim().split(/\s+/).map(Number));
  return rows.reduce((sum, [own, parent, rss]) => own === pid || parent === pid ? sum + rss / 1024 : sum, 0);
}

/** Runs the command, and notes its memory every second. */
async function time(cwd: string, line: string): Promise<{ seconds: number; memory: number[] }> {
  const args = ["run", "-A", "--no-config", root("dist", "cli.js"), ...line.split(" "), "--jobs", `${CORES}`];
  const start = performance.now(), memory: Promise<number>[] = [];
  const child = new Deno.Command(Deno.execPath(), { args, cwd, stdout: "null", stderr: "piped" }).spawn();
  const timer = setInterval(() => memory.push(memoryOf(child.pid)), 1000);
  const { success, stderr } = await child.output(), seconds = (performance.now() - start) / 1000;
  clearInterval(timer);
  if (!success) throw new Error(`${line}: ${new TextDecoder().decode(stderr)}`);
  return { seconds, memory: await Promise.all(memory) };
}

/** Agent-updates a second of the hand-written world, in matches of 25 a side. */
async function baselineRate(rules: string, wanted: number): Promise<number> {
  const module = await import(pathToFileURL(root("scripts/bench/baseline", `${rules}.js`)).href);
  const World = module[rules[0].toUpperCase() + rules.slice(1)], [first, second] = BASELINE_SIDES[rules];
  const start = performance.now();
  let updates = 0;
  for (let seed = 1; updates < Math.min(wanted, BASELINE_UPDATES); seed++) {
    const world = new World({ seed, populations: { [first]: 25, [second]: 25 } });
    for (let step = 0; step < 1000; step++) {
      const { [first]: one, [second]: other } = world.counts;
      if (!one || !other) break;
      updates += one + other;
      world.step();
    }
  }
  return updates / (performance.now() - start) * 1000;
}

async function tournaments(folder: string): Promise<void> {
  const row = table(
    `Tournament of ${CLASS_SIZE} on ${CORES} cores: round robin, both sides, 1,000 steps, 25 a side`,
    ...["World", "Seconds", "Million updates", "Speed a core, to hand-written", "MB at a quarter", "MB at the end"],
    "Seconds to repeat",
  );
  for (const [rules, champion] of Object.entries(CHAMPIONS)) {
    for (let n = 0; n < CLASS_SIZE; n++) save(join(folder, rules, `student-${n}.ts`), champion(n));
    const line = `tournament ${rules} --rules ${rules} --out ${rules}-results`;
    const { seconds, memory } = await time(folder, line), again = await time(folder, line);
    const read = (file: string): string => readFileSync(join(folder, `${rules}-results`, file), "utf8");
    if (/"fault": "/.test(read("standings.json"))) throw new Error(`a submission for the ${rules} has a fault`);
    const [headings, ...rows] = read("matches.csv").trim().split("\n").map((line) => line.split(","));
    const updates = rows.reduce((sum, cells) => sum + Number(cells[headings.indexOf("turns")]), 0) / 2;
    const ratio = updates / seconds / CORES / await baselineRate(rules, updates);
    const near = (share: number): number | string => memory[Math.floor(memory.length * share)] ?? "-";
    row(rules, seconds, updates / 1e6, ratio, near(0.25), near(0.9), again.seconds);
  }
}

export async function run(): Promise<void> {
  const folder = mkdtempSync(join(tmpdir(), "critter-bench-"));
  try {
    for (let n = 0; n < CLASS_SIZE; n++) {
      for (const [name, text] of Object.entries(homework(n))) {
        save(join(folder, "homework", `student-${n}`, name), text);
      }
    }
    save(join(folder, "Champion.ts"), CHAMPIONS.zoo(1));
    const commands = [
      "run --rules zoo --seed 1 --steps 100",
      "run Champion.ts --rules zoo --seed 1 --steps 100",
      "run --rules zoo --seed 1..200 --steps 500",
      "run Champion.ts --rules zoo --seed 1..200 --steps 500",
      "run --rules city --seed 1 --steps 100 --size 3000 --populations human:990000,zombie:10000",
      "grade homework --rules zoo",
    ];
    const row = table(`The command, with ${CLASS_SIZE} submissions of four species to grade`, "Command", "Seconds");
    for (const line of commands) {
      const times = [(await time(folder, line)).seconds];
      while (times[0] < 1 && times.length < 5) times.push((await time(folder, line)).seconds);
      row(`\`${line}\``, median(times));
    }
    await tournaments(folder);
  } finally {
    rmSync(folder, { recursive: true });
  }
}
