// Measures a model of the gallery on the built engine, and prints JSON: gallery.ts <life | ants | memory> <side>
import { Buffer } from "node:buffer";
import { pathToFileURL } from "node:url";
import type { World, WorldClass } from "../../engine/mod.ts";
import { root } from "../paths.ts";
import { megabytesHeld } from "./measure.ts";
import { median } from "./report.ts";

const STEPS = 40;
const BIRTHS = [100_000, 500_000, 1_000_000];

async function loadModel(file: string, name: string): Promise<WorldClass> {
  const source = await Deno.readTextFile(root("site", "gallery", file));
  const linked = source.replace("critter-world/engine", pathToFileURL(root("dist", "engine.js")).href);
  return (await import(`data:text/javascript;base64,${Buffer.from(linked).toString("base64")}`))[name];
}

function timeSteps(world: World): number[] {
  const durations = Array.from({ length: STEPS }, () => {
    const start = performance.now();
    world.step();
    return performance.now() - start;
  });
  const cells = world.width * world.height;
  return [cells, world.population, median(durations), median(durations) * 1e6 / cells];
}

function weighOverBirths(world: World): number[][] {
  const births = (): number => Object.values(world.tallies).reduce((sum, tally) => sum + tally.births, 0);
  return BIRTHS.map((goal) => {
    while (births() < goal && world.population > 0) world.step();
    return [births(), megabytesHeld()];
  });
}

const [what, side] = Deno.args;
const options = { seed: 1, width: Number(side), height: Number(side) };
if (what === "memory") {
  const Meadow = await loadModel("meadow.js", "Meadow");
  console.log(JSON.stringify(weighOverBirths(new Meadow(options))));
} else {
  const Model = what === "life" ? await loadModel("life.js", "Life") : await loadModel("ants.js", "Ants");
  const populations = what === "life" ? { live: Math.floor(options.width * options.height / 4) } : undefined;
  console.log(JSON.stringify(timeSteps(new Model({ ...options, populations }))));
}
