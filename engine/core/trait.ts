import type { Agent } from "./agent.ts";
import { whole } from "./errors.ts";
import { visitWithTrait } from "./passes.ts";
import { type Column, slotOf } from "./population.ts";
import type { Run } from "./run.ts";

const LARGEST = 2 ** 31 - 1;

/** A whole number that the rules keep on each agent, out of its reach. It starts at 0, and outlasts a conversion. */
export class Trait<Member extends Agent = Agent> {
  readonly #run: Run;
  readonly #column: Column;

  /** @internal */
  constructor(run: Run, column: Column) {
    this.#run = run;
    this.#column = column;
  }

  /** An agent's value. */
  get(agent: Member): number {
    return this.#column.values[slotOf(this.#run, agent)];
  }

  /** Gives an agent a value. */
  set(agent: Member, value: number): void {
    this.#column.values[slotOf(this.#run, agent)] = (value | 0) === value ? value : refuseValue(value);
  }

  /** Adds to an agent's value. */
  add(agent: Member, amount: number): void {
    this.#column.values[slotOf(this.#run, agent)] += (amount | 0) === amount ? amount : refuseValue(amount);
  }

  /** As `grid.each`, for those whose value is from `min` to `max`. */
  eachBetween(min: number, max: number, visit: (agent: Member) => void): void {
    visitWithTrait(this.#run, this.#column, min, max, visit as (agent: Agent) => void);
  }
}

function refuseValue(value: unknown): number {
  return whole("trait", value, -LARGEST, LARGEST, "a trait's value");
}
