import { show } from "../core/errors.ts";
import { Bit, xOf, yOf } from "../core/grid.ts";
import { settings } from "../core/options.ts";
import { slotOf, speciesAt } from "../core/population.ts";
import type { Run } from "../core/run.ts";
import { constantName, type Person, type Snapshot, type World } from "../mod.ts";
import type { Subject } from "./protocol.ts";

/** The most cells in a trail, and the most fields of an agent, that are shown. */
export const MAX_TRAIL = 40, MAX_FIELDS = 16;

/** Follows one agent through a run, and knows everyone's age. */
export class Tracker {
  /** The agent to follow, or -1. */
  chosen: number;
  #subject?: Subject;
  /** The step in which each living agent came, unless that was step 0. */
  readonly #arrivals = new Map<number, number>();
  #nextId = 0;

  constructor(chosen: number) {
    this.chosen = chosen;
  }

  /** Turns to the agent nearest to a cell. Choosing a shared cell again gives the next one on it. */
  choose(run: Run, x: number, y: number, reach: number): void {
    const last = this.chosen;
    this.chosen = -1;
    for (let slot = run.length; slot--;) {
      const cell = run.cells[slot], id = run.ids[slot];
      const distance = Math.hypot(xOf(run, cell) - x, yOf(run, cell) - y) + (id > last ? 0 : 0.01);
      if (cell && distance <= reach) [this.chosen, reach] = [id, distance];
    }
    this.#subject = undefined;
  }

  hear(run: Run, id: number, cause: string, by?: string): void {
    if (slotOf(run, id) < 0) this.#arrivals.delete(id);
    if (id === this.#subject?.id) this.#subject.fate = [run.step, cause, by];
  }

  /** Call it after each step and input. */
  observe(world: World): Subject | undefined {
    const run = world.raw, { step, nextId } = run, id = this.chosen, slot = id < 0 ? id : slotOf(run, id);
    if (!run.alive) this.#arrivals.clear();
    while (step && this.#nextId < nextId) this.#arrivals.set(this.#nextId++, step);
    this.#nextId = nextId;
    if (slot < 0) return this.#subject &&= { ...this.#subject, alive: false };

    const cell = run.cells[slot], agent = run.agents[slot], trail = this.#subject?.trail ?? [];
    // Where agents share cells, `at` would first have to index them all.
    const { facing } = run.description.shared ? agent as Person : world.at(xOf(run, cell), yOf(run, cell))[0] ?? {};
    const facts: Record<string, unknown> = { age: step - (this.#arrivals.get(id) ?? 0) }, way = facing! & 3;
    if (facing) facts.facing = ["north", "east", "south", "west"][way];
    run.description.describe?.(run, slot, facts as unknown as Snapshot);
    let horizon = cell;
    const ahead = [~run.width, 1, run.width + 1, -1][way];
    for (let { sight } = settings(run); sight-- && !(run.ground[horizon + ahead] & Bit.Wall);) horizon += ahead;
    return this.#subject = {
      ...this.#subject,
      id,
      species: speciesAt(run, slot).name,
      alive: true,
      facts: Object.entries(facts).map(([name, value]) => [name, `${value}`]),
      // Descriptors, because a getter could change the run.
      fields: Object.entries(Object.getOwnPropertyDescriptors(agent))
        .filter(([name]) => name !== "info").slice(0, MAX_FIELDS)
        .map(([name, { value }]) => [name, constantName(value) ?? show(value)]),
      trail: trail.at(-1) === cell ? trail : [...trail, cell].slice(-MAX_TRAIL),
      horizon,
    };
  }
}
