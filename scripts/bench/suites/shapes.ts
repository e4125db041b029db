// The stock worlds on inputs that the engine was not tuned to, against Flocc, and what building them costs.
import { type Size, STOCK_MODELS } from "../cases.ts";
import type { Quantity } from "../measure.ts";
import { measure } from "../processes.ts";
import { figure, table, times } from "../report.ts";
import type { Peer } from "../peers.ts";

export const needs = ["engine"];

const SHAPES: Size[] = ["full", "empty", "thin"];

async function ratio(peer: Peer, rival: Peer, model: string, size: Size): Promise<string> {
  return times(await measure("speed", peer, model, size) / await measure("speed", rival, model, size));
}

async function compareShapes(): Promise<void> {
  const row = table("Harder cases, against hand-written", "World", "small, after all five", ...SHAPES);
  for (const model of STOCK_MODELS) {
    const cells = [await ratio("mixed", "plain", model, "small")];
    for (const shape of SHAPES) cells.push(await ratio("engine", "plain", model, shape));
    row(model, ...cells);
  }
}

async function compareWithFlocc(): Promise<void> {
  const row = table("Against Flocc", "World", "small", "medium");
  for (const model of ["arena", "zoo", "city"]) {
    row(model, await ratio("engine", "flocc", model, "small"), await ratio("engine", "flocc", model, "medium"));
  }
}

async function compare(title: string, quantity: Quantity, sizes: Size[]): Promise<void> {
  const row = table(`${title}, engine / hand-written`, "World", ...sizes);
  for (const model of STOCK_MODELS) {
    const cells: string[] = [];
    for (const size of sizes) {
      const ours = await measure(quantity, "engine", model, size);
      cells.push(`${figure(ours)} / ${figure(await measure(quantity, "plain", model, size))}`);
    }
    row(model, ...cells);
  }
}

export async function run(): Promise<void> {
  await compareShapes();
  await compareWithFlocc();
  await compare("Building a world (ms)", "building", ["small", "medium", "large"]);
  await compare("Memory held (MB)", "memory", ["large"]);
}
