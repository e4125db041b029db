// The stock worlds, with stock species and with users', against hand-written JavaScript.
import { type Size, STOCK_MODELS } from "../cases.ts";
import { EARLIER, type Peer } from "../peers.ts";
import { measureSpeed } from "../processes.ts";
import { geometricMean, table, times } from "../report.ts";

export const needs = ["engine"];

const FIRST_THREE = ["arena", "zoo", "city"];
const handWritten = new Map<string, number>();

async function compare(title: string, peer: Peer, earlier: Peer, sizes: Size[]): Promise<void> {
  const columns = ["World", "Size", "Engine", "Hand-written", "Ratio", ...EARLIER ? ["Earlier build", "Ratio"] : []];
  const row = table(`${title}: million agent-updates a second`, ...columns);
  const ratios: number[] = [];
  for (const model of STOCK_MODELS) {
    for (const size of sizes) {
      const ours = await measureSpeed(peer, model, size);
      const plain = handWritten.get(model + size) ?? await measureSpeed("plain", model, size);
      const before = EARLIER ? [await measureSpeed(earlier, model, size)] : [];
      handWritten.set(model + size, plain);
      if (FIRST_THREE.includes(model)) ratios.push(ours / plain);
      row(model, size, ours, plain, times(ours / plain), ...before.flatMap((rate) => [rate, times(ours / rate)]));
    }
  }
  console.log(`\nGeometric mean over the arena, the zoo and the city: ${times(geometricMean(ratios))}`);
}

export async function run(): Promise<void> {
  await compare("Stock species", "engine", "earlier", ["small", "medium"]);
  await compare("Stock species, in crowds", "engine", "earlier", ["large", "huge"]);
  await compare("Users' species", "copies", "earlier copies", ["small", "medium"]);
}
