// Every other call of the engine, at a usual size, at ten times that, and on awkward shapes.
import { pathToFileURL } from "node:url";
import type { World, WorldClass } from "../../../engine/mod.ts";
import { root } from "../../paths.ts";
import { MODELS, optionsOf, type Size } from "../cases.ts";
import { median, table } from "../report.ts";

export const needs = ["engine"];

const SHAPES: Size[] = ["medium", "large", "full", "empty", "thin"];

/** Different cells, scattered over the world. */
function cellsOf({ width, height }: World, count: number): [number, number][] {
  return Array.from({ length: count }, (_, i) => [i * 7919 % width, Math.floor(i * 7919 / width) % height]);
}

/** Each prepares a world, and returns the work to time. */
const CALLS: Record<string, (world: World, species: string) => () => unknown> = {
  "add 100": (world, species) => () => world.add(species, 100),
  "place 100": (world, species) => {
    const free = cellsOf(world, Math.min(80_000, world.width * world.height)).filter(([x, y]) =>
      world.ground(x, y) !== "wall" && !world.at(x, y).length
    );
    return () => free.slice(0, 100).forEach(([x, y]) => world.place(species, x, y));
  },
  "at 1,000": (world) => {
    const cells = cellsOf(world, 1000);
    return () => cells.forEach(([x, y]) => world.at(x, y));
  },
  "agents": (world) => () => world.agents(),
  "counts 1,000": (world) => () => Array.from({ length: 1000 }, () => world.counts),
  "checksum": (world) => () => world.checksum(),
  "seek 11 to 10": (world) => {
    world.step(11);
    return () => world.seek(10);
  },
  "reset": (world) => () => world.reset(),
};

export async function run(): Promise<void> {
  const { worlds }: { worlds: Record<string, WorldClass> } = await import(pathToFileURL(root("dist/engine.js")).href);
  const row = table("Other calls (ms)", "World", "Shape", ...Object.keys(CALLS));
  for (const model of ["zoo", "city"]) {
    for (const shape of SHAPES) {
      const time = (prepare: typeof CALLS[string], seed: number): number => {
        const work = prepare(new worlds[model](optionsOf(model, shape, seed)), Object.keys(MODELS[model])[0]);
        const start = performance.now();
        work();
        return performance.now() - start;
      };
      const seeds = [1, 2, 3, 4, 5];
      row(model, shape, ...Object.values(CALLS).map((prepare) => median(seeds.map((seed) => time(prepare, seed)))));
    }
  }
}
