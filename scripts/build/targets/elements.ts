import { bundleClassic, bundleModule } from "../bundle.ts";

export const needs = ["engine"];
export const alarms = { "critter-world.min.js": 84 };

export async function build(): Promise<void> {
  await bundleModule("components/index.ts", "index.js");
  await bundleClassic("components/classic.ts", "critter-world.min.js");
}
