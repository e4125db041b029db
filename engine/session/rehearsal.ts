// Code that V8 has not compiled yet takes about twice as long, and neither the building of a world nor a step can be
// split. So a page runs a miniature of a large world first, in short tasks.
import type { Start } from "../text/mod.ts";
import { isLarge } from "./large.ts";
import { Session } from "./session.ts";

const SIDE = 200;
const AGENTS = 4000;
const TAKES = 5;
const STEPS = 10;
/** In milliseconds. */
const SLICE = 10;

/** Whether a run is worth rehearsing. Only stock species may be: a user's could tell that they had run before. */
export function needsRehearsal({ options }: Start, area: number): boolean {
  return Object.keys(options.species ?? {}).length === 0 && isLarge(sum(options.populations), area);
}

/** Runs a miniature of a run in a stock world, and drops it. It pauses after each few milliseconds of work. */
export function* rehearse({ rules, options }: Start): Generator<void> {
  const scale = AGENTS / Math.max(AGENTS, sum(options.populations));
  const scaled = Object.entries(options.populations ?? {}).map(([name, count]) => [name, Math.ceil(count * scale)]);
  const populations = options.populations && Object.fromEntries(scaled);
  const session = new Session();
  for (let seed = 0; seed < TAKES; seed++) {
    session.answer({ open: { rules, options: { width: SIDE, height: SIDE, populations, seed } } });
    for (let step = 0; step < STEPS;) {
      yield;
      step = session.answer({ goal: STEPS, patience: SLICE }).step;
    }
    yield;
  }
}

function sum(populations: Readonly<Record<string, number>> = {}): number {
  return Object.values(populations).reduce((total, count) => total + count, 0);
}
