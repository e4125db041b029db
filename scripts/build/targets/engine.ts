import { bundleTightly } from "../bundle.ts";
import { SHORTEN_INTERNALS } from "../internals.ts";

export const budgets = { "engine.js": 13.2 };

export async function build(): Promise<void> {
  await bundleTightly("engine/mod.ts", "engine.js", SHORTEN_INTERNALS);
}
