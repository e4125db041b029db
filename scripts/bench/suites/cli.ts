// The built command, from start to exit. SUBMISSIONS=20 makes the class smaller, for a quick look.
// With BENCH_AGAINST, each tournament is also held by that build, and must give the same standings.
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { save } from "../../cli/output/text.ts";
import { root } from "../../paths.ts";
import { CORES, timeCommand } from "../command.ts";
import { EARLIER } from "../peers.ts";
import { median, table, times } from "../report.ts";
import { CHAMPIONS, homework } from "../submissions.ts";

export const needs = ["cli", "lab"];

const CLASS_SIZE = Number(Deno.env.get("SUBMISSIONS") ?? 200);
/** The hand-written world is timed on at most this many agent-updates. */
const BASELINE_UPDATES = 1e8;
/** Two stock species of each hand-written world whose matches last, as the students' do. */
const BASELINE_SIDES: Record<string, string[]> = { arena: ["hippo", "bird"], zoo: ["ant", "bird"] };

/** Agent-updates a second of the hand-written world, in matches of 25 a side. */
async function baselineRate(rules: string, wanted: number): Promise<number> {
  const module = await import(pathToFileURL(root("scripts/bench/baseline", `${rules}.js`)).href);
  const World = module[rules[0].toUpperCase() + rules.slice(1)];
  const [first, second] = BASELINE_SIDES[rules];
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

/** The agent-updates of a tournament's matches, each of which has a row for both sides. */
function updatesIn(matches: string): number {
  const [headings, ...rows] = matches.trim().split("\n").map((line) => line.split(","));
  return rows.reduce((sum, cells) => sum + Number(cells[headings.indexOf("turns")]), 0) / 2;
}

async function tournaments(folder: string): Promise<void> {
  const row = table(
    `Tournament of ${CLASS_SIZE} on ${CORES} cores: round robin, both sides, 1,000 steps, 25 a side`,
    ...["World", "Seconds", "Speed to the earlier build", "Million updates", "Speed a core, to hand-written"],
    ...["MB at a quarter", "MB at the end", "Seconds to repeat"],
  );
  for (const [rules, champion] of Object.entries(CHAMPIONS)) {
    for (let n = 0; n < CLASS_SIZE; n++) save(join(folder, rules, `student-${n}.ts`), champion(n));
    const line = `tournament ${rules} --rules ${rules} --format csv --out ${rules}-results`;
    const { seconds, memory, output } = await timeCommand(folder, `${line} --site-size 0`);
    const again = await timeCommand(folder, `${line} --site-size 0`);
    const earlier = EARLIER ? await timeCommand(folder, `${line}-earlier`, EARLIER) : undefined;
    if (earlier && earlier.output !== output) throw new Error(`the standings in the ${rules} have changed`);
    const read = (file: string): string => readFileSync(join(folder, `${rules}-results`, file), "utf8");
    if (/"fault": "/.test(read("standings.json"))) throw new Error(`a submission for the ${rules} has a fault`);
    const updates = updatesIn(read("matches.csv"));
    const ratio = updates / seconds / CORES / await baselineRate(rules, updates);
    const near = (share: number): number | string => memory[Math.floor(memory.length * share)] ?? "-";
    const gain = earlier ? times(earlier.seconds / seconds) : "-";
    row(rules, seconds, gain, updates / 1e6, times(ratio), near(0.25), near(0.9), again.seconds);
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
      const samples = [(await timeCommand(folder, line)).seconds];
      while (samples[0] < 1 && samples.length < 5) samples.push((await timeCommand(folder, line)).seconds);
      row(`\`${line}\``, median(samples));
    }
    await tournaments(folder);
  } finally {
    rmSync(folder, { recursive: true });
  }
}
