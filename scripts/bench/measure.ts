// Measures one peer in a process of its own, and prints one number: measure.ts <what> <peer> <model> <size>
import process from "node:process";
import { type CaseOptions, optionsOf, type Size, SIZES } from "./cases.ts";
import { median } from "./report.ts";

/** `copies` is the engine with users' own copies of the stock species; `mixed` has first run the other worlds too. */
export type Peer = "engine" | "copies" | "mixed" | "plain" | "flocc";
/** Million agent-updates a second; milliseconds to build a world; or the MB that a world holds after its steps. */
export type Quantity = "speed" | "building" | "memory";

interface Model {
  readonly counts: Record<string, number>;
  step(): void;
}
type Build = (options: CaseOptions) => Model;

const WARM_UP_MS = 500, SAMPLING_MS = 1200, LEAST_SAMPLES = 2;

async function load(peer: Peer, model: string): Promise<Build> {
  const file = { plain: `./baseline/${model}.js`, flocc: `./baseline/flocc/${model}.js` }[peer as string];
  const name = model[0].toUpperCase() + model.slice(1), engine = "../../dist/engine.js";
  const World = (await import(file ?? engine))[name];
  if (peer !== "copies") return (options) => new World(options);
  const { copySpecies } = await import("./copies.ts");
  const species = await copySpecies(model);
  return (options) => new World({ ...options, species });
}

function speed(build: Build, options: CaseOptions, steps: number): number {
  const world = build(options), start = performance.now();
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

function memory(build: Build, options: CaseOptions, steps: number): number {
  const held = (): number => {
    for (let i = 0; i < 3; i++) (globalThis as unknown as { gc(): void }).gc();
    const { heapUsed, external } = process.memoryUsage();
    return (heapUsed + external) / 2 ** 20;
  };
  const before = held(), world = build(options), fresh = held();
  for (let i = 0; i < steps; i++) world.step();
  const most = Math.max(fresh, held());
  world.step();
  return most - before;
}

function sample(measure: typeof speed, build: Build, model: string, size: Size, seed: number, ms: number): number {
  const results = [], end = performance.now() + ms;
  while (results.length < LEAST_SAMPLES || performance.now() < end) {
    results.push(measure(build, optionsOf(model, size, seed++), SIZES[size].steps));
  }
  // The last world may still be held when the next is begun, which makes that one seem small.
  return measure === memory ? Math.max(...results) : median(results);
}

if (import.meta.main) {
  const [quantity, peer, model, size] = Deno.args as [Quantity, Peer, string, Size];
  const measure = { speed, building, memory }[quantity], build = await load(peer, model);
  for (const other of peer === "mixed" ? ["arena", "zoo", "city", "forage", "kingdom"] : [model]) {
    const warm = other === model ? build : await load(peer, other);
    sample(quantity === "building" ? building : speed, warm, other, "small", 1_000_000, WARM_UP_MS);
  }
  console.log(sample(measure, build, model, size, 1, SAMPLING_MS));
}
