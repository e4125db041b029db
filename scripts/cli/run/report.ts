import type { Sample } from "../../../engine/classroom/jobs/mod.ts";
import { csvRow } from "../../../engine/text/mod.ts";
import { counted, formatJSON, formatTable } from "../output/text.ts";
import type { Finished } from "./perform.ts";

export const REPORTS: Record<string, (runs: Finished[]) => string> = { table, csv, json };

function json(runs: Finished[]): string {
  return formatJSON(runs.map(({ varied, ...result }) => ({ ...varied, ...result })));
}

/** A row for each run, or for each step that was noted. The checksum belongs to a run's last. */
function csv(runs: Finished[]): string {
  const species = speciesOf(runs);
  const rows = runs.flatMap((run) =>
    samplesOf(run).map(({ step, counts }) => [
      run.seed,
      ...Object.values(run.varied),
      step,
      ...species.map((name) => countOf(counts, name)),
      step === run.steps ? run.checksum : "",
    ])
  );
  return [["seed", ...variedHeadings(runs, species), "step", ...species, "checksum"], ...rows].map(csvRow).join("");
}

function table(runs: Finished[]): string {
  const species = speciesOf(runs);
  const groups = new Map<object, Finished[]>(runs.map(({ varied }) => [varied, []]));
  for (const run of runs) groups.get(run.varied)!.push(run);
  const rows = [...groups].flatMap(([varied, group]) =>
    alignSamples(group).map((samples) => [
      ...Object.values(varied).map(String),
      samples.every(({ step }) => step === samples[0].step)
        ? samples[0].step
        : summarize(samples.map(({ step }) => step)),
      ...species.map((name) => summarize(samples.map(({ counts }) => countOf(counts, name)))),
    ])
  );
  const seeds = runs.length / groups.size;
  const [{ seed, checksum }] = runs;
  const footer = seeds > 1
    ? `The number alive: mean ± standard deviation over ${counted(seeds, "seed")}.`
    : `The number alive, with seed ${seed}.${runs.length === 1 ? ` Checksum: ${checksum}` : ""}`;
  return `${formatTable([[...variedHeadings(runs, species), "step", ...species], ...rows], () => false)}\n${footer}\n`;
}

/** The samples of all the runs, for each row. A run that ended early stays as it ended. */
function alignSamples(runs: Finished[]): Sample[][] {
  const histories = runs.map(samplesOf);
  const longest = histories.reduce((a, b) => b.length > a.length ? b : a);
  return longest.map(({ step }, row) =>
    histories.map((history) => {
      const sample = history[row] ?? history.at(-1)!;
      return runs[0].history ? { ...sample, step } : sample;
    })
  );
}

function summarize(values: number[]): string {
  if (values.length === 1) return `${values[0]}`;
  const mean = values.reduce((sum, value) => sum + value) / values.length;
  const variance = values.reduce((sum, value) => sum + (value - mean) ** 2, 0) / (values.length - 1);
  return `${mean.toFixed(1)} ± ${Math.sqrt(variance).toFixed(1)}`;
}

function samplesOf({ history, steps, counts }: Finished): Sample[] {
  return history ?? [{ step: steps, counts }];
}

function countOf(counts: Record<string, number>, name: string): number {
  return Object.hasOwn(counts, name) ? counts[name] : 0;
}

function speciesOf(runs: Finished[]): string[] {
  return [...new Set(runs.flatMap(({ counts }) => Object.keys(counts)))].sort();
}

function variedHeadings([{ varied }]: Finished[], species: string[]): string[] {
  return Object.keys(varied).map((name) => species.includes(name) ? `${name} at start` : name);
}
