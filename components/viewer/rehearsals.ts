import { needsRehearsal, rehearse } from "../../engine/session/mod.ts";
import { nextTask } from "./controllers/player.ts";
import { registeredWorld } from "./registry.ts";
import type { Setup } from "./setup.ts";

/** The worlds that this page has rehearsed, by name. */
const rehearsed = new Set<string>();

/** Rehearses a large run, unless there is no need. It ends early once the run is not awaited, and never rejects. */
export function rehearsalOf({ start, profile, playback }: Setup, isAwaited: () => boolean): Promise<void> | undefined {
  const { width = profile.width, height = profile.height } = start.options;
  if (playback || registeredWorld(profile.name) || rehearsed.has(profile.name)) return undefined;
  if (!needsRehearsal(start, width * height)) return undefined;

  async function perform(): Promise<void> {
    const rehearsal = rehearse(start);
    await nextTask();
    while (isAwaited() && !rehearsal.next().done) await nextTask();
    rehearsed.add(profile.name);
  }

  // What is wrong with the run is for its own opening to say.
  return perform().catch(() => {});
}
