// Measures one peer in a process of its own, and prints one number: measure.ts <quantity> <peer> <model> <size>
import process from "node:process";
import { type CaseOptions, optionsOf, type Size, SIZES, STOCK_MODELS } from "./cases.ts";
import { type Build, loadPeer, type Peer } from "./peers.ts";
import { median } from "./report.ts";

/** Million agent-updates a second; milliseconds to build a world; or the MB that a world holds after its steps. */
export type Quantity = "speed" | "building" | "memory";
type Measure = (build: Build, options: CaseOptions, steps: number) => number;

const WARM_UP_MS = 500;
const WARM_UP_SEED = 1_000_000;
const SAMPLING_MS = 1200;
const LEAST_SAMPLES = 2;

function speed(build: Build, options: CaseOptions, steps: number): number {
  const world = build(options);
  const start = performance.now();
  let updates = 0;
  for (let i = 0; i < steps; i++) {
    const { counts } = world;
    for (const species in counts) updates += counts[species];
    world.step();
  }
  return updates / (performance.now() - start) / 1000;
}

function building(build: Build, options: CaseOptions): number {
  const start = performance.now();
  build(options);
  return performance.now() - start;
}

/** The MB that this process holds after garbage collection. It needs V8's `--expose-gc`. */
export function megabytesHeld(): number {
  for (let i = 0; i < 3; i++) Reflect.get(globalThis, "gc")();
  const { heapUsed, external } = process.memoryUsage();
  return (heapUsed + external) / 2 ** 20;
}

function memory(build: Build, options: CaseOptions, steps: number): number {
  const before = megabytesHeld();
  const world = build(options);
  const fresh = megabytesHeld();
  for (let i = 0; i < steps; i++) world.step();
  const most = Math.max(fresh, megabytesHeld());
  // Using it once more keeps it from being collected before that reading.
  world.step();
  return most - before;
}

function sample(measure: Measure, build: Build, model: string, size: Size, firstSeed: number, ms: number): number {
  const results: number[] = [];
  const end = performance.now() + ms;
  while (results.length < LEAST_SAMPLES || performance.now() < end) {
    results.push(measure(build, optionsOf(model, size, firstSeed + results.length), SIZES[size].steps));
  }
  // The last world may still be held when the next is begun, which makes that one seem small.
  return measure === memory ? Math.max(...results) : median(results);
}

if (import.meta.main) {
  const [quantity, peer, model, size] = Deno.args as [Quantity, Peer, string, Size];
  const build = await loadPeer(peer, model);
  for (const other of peer === "mixed" ? STOCK_MODELS : [model]) {
    const warm = other === model ? build : await loadPeer(peer, other);
    sample(quantity === "building" ? building : speed, warm, other, "small", WARM_UP_SEED, WARM_UP_MS);
  }
  console.log(sample({ speed, building, memory }[quantity], build, model, size, 1, SAMPLING_MS));
}
