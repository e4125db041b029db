// How long Java takes to compile, and how fast its species run beside their TypeScript twins.
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import {
  compile,
  firstError,
  formatProblem,
  loadLanguages,
  loadRuntime,
  type Program,
  type SourceFile,
  stockTarget,
} from "../../../engine/languages/mod.ts";
import { worlds } from "../../../engine/mod.ts";
import { root } from "../../paths.ts";
import { median, table } from "../report.ts";

export const needs = [];

const LINES = 500;
const SEEDS = 20;
const STEPS = 40;
const EACH = 500;
const SIDE = 150;
/** V8 settles at another speed in each process. */
const PROCESSES = 5;
const COMPILATIONS = 21;

export function run(): Promise<void> {
  const compiling = table(`Compiling a Java class of ${LINES} lines (ms)`, "First time", "Later");
  compiling(...inOwnProcess("compile"));
  for (const loading of ["afresh", "once"]) {
    const title = `Java beside TypeScript, in the sandbox, loaded ${loading} (ns a turn)`;
    const running = table(title, "World", "TypeScript", "Java", "Java's speed");
    for (const rules of Object.keys(worlds)) {
      const rounds = Array.from(
        { length: PROCESSES },
        () => ["script", "java"].flatMap((each) => inOwnProcess(each, rules, loading)),
      );
      const [script, java] = [0, 1].map((language) => median(rounds.map((round) => round[language])));
      running(rules, script, java, `${Math.round(100 * script / java)}%`);
    }
  }
  return Promise.resolve();
}

/** The sandbox freezes its realm, and neither language should warm the engine up for the other. */
function inOwnProcess(...args: string[]): number[] {
  return JSON.parse(execFileSync(Deno.execPath(), ["run", "-A", import.meta.filename!, ...args], { encoding: "utf8" }));
}

function compiled(files: SourceFile[], rules: string): Program {
  const program = compile(files, stockTarget(rules));
  const error = firstError(program);
  if (error) throw new Error(formatProblem(error));
  return program;
}

function timeCompiling(): number[] {
  const method = (n: number): string => `
    private Direction plan${n}(String opponent) {
      for (Direction direction : Direction.values()) {
        if (getNeighbor(direction).equals(opponent) && seen.size() % ${n + 2} == 0) {
          seen.add(opponent + steps++);
          return direction;
        }
      }
      return Direction.values()[random.nextInt(4)];
    }`;
  const text = `import java.util.*; public class Husky extends Critter {
    private Random random = new Random(); private List<String> seen = new ArrayList<>(); private int steps;
    ${Array.from({ length: Math.ceil(LINES / 9) }, (_, n) => method(n)).join("")} }`;
  const times = Array.from({ length: COMPILATIONS }, () => {
    const start = performance.now();
    compiled([{ name: "Husky.java", text }], "forage");
    return performance.now() - start;
  });
  return [times[0], median(times.slice(1))];
}

/** The species of the lessons. The twins are the stock species' own sources, loaded as a student's would be. */
function sourcesOf(language: string, rules: string): SourceFile[] {
  return readdirSync(root(`site/java/${rules}`)).map((name) => {
    if (language === "java") return { name, text: readFileSync(root(`site/java/${rules}/${name}`), "utf8") };
    const twin = name.toLowerCase().replace(".java", ".ts");
    const text = readFileSync(root(`engine/worlds/${rules}/species/${twin}`), "utf8");
    return { name: twin, text: text.replace(/^import .*"\.\.\/.*\n/gm, "") };
  });
}

/** A check, and a program with static state, is loaded afresh for each run. Any other is loaded once. */
async function timeTurns(language: string, rules: string, loading: string): Promise<number[]> {
  const { load, useRuntime } = await import("../../../engine/classroom/sandbox/mod.ts");
  useRuntime("java", (await loadRuntime("java"))!);
  const program = compiled(sourcesOf(language, rules), rules);
  const populations = Object.fromEntries(program.species.map((name) => [name, EACH]));
  const kept = loading === "once" ? load(program, { seed: 0 }) : undefined;
  const times = Array.from({ length: SEEDS }, (_, seed) => {
    const species = kept ?? load(program, { seed });
    const world = new worlds[rules]({ seed, width: SIDE, height: SIDE, species, populations });
    let turns = 0;
    const start = performance.now();
    for (let step = 0; step < STEPS; step++) {
      turns += world.population;
      world.step();
    }
    return (performance.now() - start) * 1e6 / turns;
  });
  return [median(times)];
}

if (import.meta.main) {
  await loadLanguages();
  const [task, rules, loading] = Deno.args;
  console.log(JSON.stringify(task === "compile" ? timeCompiling() : await timeTurns(task, rules, loading)));
}
