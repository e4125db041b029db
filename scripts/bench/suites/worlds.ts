// The engine against hand-written JavaScript and Flocc, each measurement in a process of its own.
import { existsSync } from "node:fs";
import { root } from "../../paths.ts";
import { MODELS, type Size } from "../cases.ts";
import type { Peer, Quantity } from "../measure.ts";
import { figure, median, table } from "../report.ts";

export const needs = ["engine"];

const TIME_LIMIT_S = 40, MAIN_SIZES: Size[] = ["small", "medium", "large", "huge"];
const models = Object.keys(MODELS);

/** NaN if Flocc does not finish in time. */
async function measure(quantity: Quantity, peer: Peer, model: string, size: Size): Promise<number> {
  const args = ["run", "-A", "--v8-flags=--expose-gc", root("scripts/bench/measure.ts"), quantity, peer, model, size];
  const signal = peer === "flocc" ? AbortSignal.timeout(TIME_LIMIT_S * 1000) : undefined;
  const { success, stdout } = await new Deno.Command(Deno.execPath(), { args, signal, stderr: "inherit" }).output();
  if (!success && !signal?.aborted) throw new Error(`${peer} failed on the ${size} ${model}`);
  return success ? Number(new TextDecoder().decode(stdout)) : NaN;
}

/** V8 does not compile a program the same way each time, so the quick cases take the median of three processes. */
async function speed(peer: Peer, model: string, size: Size): Promise<number> {
  const rates = [], count = size === "small" || size === "medium" ? 3 : 1;
  while (rates.length < count) rates.push(await measure("speed", peer, model, size));
  return median(rates);
}

const times = (ratio: number): string => `${ratio.toFixed(2)}×`;

/** Returns the hand-written rates, by model and size. */
async function compareSpeed(): Promise<Record<string, number>> {
  const plain: Record<string, number> = {}, ratios: Record<string, number> = {};
  const row = table(
    "Million agent-updates a second",
    "World",
    "Size",
    "Engine",
    "Hand-written",
    "Ratio",
    "Flocc",
    "Ratio",
  );
  for (const model of models) {
    for (const size of MAIN_SIZES) {
      const ours = await speed("engine", model, size), theirs = plain[model + size] = await speed("plain", model, size);
      const hasFlocc = existsSync(root(`scripts/bench/baseline/flocc/${model}.js`));
      const flocc = hasFlocc ? await measure("speed", "flocc", model, size) : NaN;
      const floccCells = flocc ? [flocc, `${figure(ours / flocc)}×`] : [hasFlocc ? `over ${TIME_LIMIT_S} s` : "", ""];
      row(model, size, ours, theirs, times(ratios[model + size] = ours / theirs), ...floccCells);
    }
  }
  for (const sizes of [MAIN_SIZES.slice(0, 2), MAIN_SIZES.slice(2)]) {
    const six = models.slice(0, 3).flatMap((model) => sizes.map((size) => ratios[model + size]));
    const mean = six.reduce((product, ratio) => product * ratio) ** (1 / six.length);
    console.log(`\nArena, zoo and city, ${sizes.join(" and ")}: geometric mean ${times(mean)}`);
  }
  return plain;
}

async function compareHarderCases(plain: Record<string, number>): Promise<void> {
  const peers = [["copies", "small"], ["copies", "medium"], ["mixed", "small"]] as const;
  const shapes = ["full", "empty", "thin"] as const;
  const row = table("Harder cases, against hand-written", "World", ...peers.map((each) => each.join(", ")), ...shapes);
  for (const model of models) {
    const ratios = [];
    for (const [peer, size] of peers) ratios.push(await measure("speed", peer, model, size) / plain[model + size]);
    for (const shape of shapes) ratios.push(await speed("engine", model, shape) / await speed("plain", model, shape));
    row(model, ...ratios.map(times));
  }
}

async function compare(title: string, quantity: Quantity, sizes: Size[]): Promise<void> {
  const row = table(`${title}, engine / hand-written`, "World", ...sizes);
  for (const model of models) {
    const cells = [];
    for (const size of sizes) {
      const ours = await measure(quantity, "engine", model, size);
      cells.push(`${figure(ours)} / ${figure(await measure(quantity, "plain", model, size))}`);
    }
    row(model, ...cells);
  }
}

export async function run(): Promise<void> {
  await compareHarderCases(await compareSpeed());
  await compare("Building a world (ms)", "building", MAIN_SIZES);
  await compare("Memory held (MB)", "memory", MAIN_SIZES.slice(2));
}
