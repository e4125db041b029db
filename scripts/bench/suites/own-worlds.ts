// Worlds that users write.
import type { Size } from "../cases.ts";
import { measure, measureSpeed, runAlone } from "../processes.ts";
import { figure, geometricMean, table, times } from "../report.ts";

export const needs = ["engine"];

const SIZES: Size[] = ["small", "medium", "large"];

async function compareMeadow(): Promise<void> {
  const columns = ["Size", "Engine", "Hand-written", "Ratio", "Flocc", "Ratio"];
  const row = table("Rabbits and foxes: million agent-updates a second", ...columns);
  const ratios: number[] = [];
  for (const size of SIZES) {
    const ours = await measureSpeed("engine", "meadow", size);
    const plain = await measureSpeed("plain", "meadow", size);
    const flocc = await measure("speed", "flocc", "meadow", size);
    ratios.push(ours / plain);
    row(size, ours, plain, times(ours / plain), flocc, `${figure(ours / flocc)}×`);
  }
  console.log(`\nGeometric mean: ${times(geometricMean(ratios))}`);
}

export async function run(): Promise<void> {
  await compareMeadow();
  const row = table("The gallery's rules over every cell", "Model", "Cells", "Agents", "ms a step", "ns a cell");
  for (const model of ["life", "ants"]) {
    for (const side of ["316", "1000"]) row(model, ...JSON.parse(await runAlone("gallery.ts", model, side)));
  }
  const memoryRow = table("The gallery's meadow, 300 × 300", "Births", "MB held");
  for (const cells of JSON.parse(await runAlone("gallery.ts", "memory", "300"))) memoryRow(...cells);
}
