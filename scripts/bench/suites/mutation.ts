// How well the checks tell right solutions from wrong ones. It takes several minutes, and times nothing.
import { root } from "../../paths.ts";

export const needs = [];

export async function run(): Promise<void> {
  const args = ["run", "-A", root("scripts/bench/checks/measure.ts")];
  const { success } = await new Deno.Command(Deno.execPath(), { args }).spawn().status;
  if (!success) throw new Error("the measurement by mutation failed");
}
