import { bundle } from "../bundle.ts";

export const budgets = { "engine.js": 20 };

export async function build(): Promise<void> {
  await bundle("engine/mod.ts", "engine.js");
}
