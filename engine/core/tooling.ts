import type { Agent } from "./agent.ts";
import { fail } from "./errors.ts";
import { xOf, yOf } from "./grid.ts";
import { hashText, mix } from "./hash.ts";
import { speciesAt } from "./population.ts";
import { beginTurn, Purpose, turn } from "./turn.ts";
import type { RunRecord, World } from "./world.ts";

/** Whose code is running. */
export interface RunningCode {
  /** Empty for the rules, and for work under `withSeed`. */
  species: string;
  method: string;
  step: number;
  id: number;
}

export function runningCode(): RunningCode | undefined {
  const { run, slot, method, id } = turn;
  if (method) return { species: run ? speciesAt(run, slot).name : "", method, step: run?.step ?? 0, id };
}

export function abandonRunningCode(): void {
  turn.run = undefined;
  turn.method = "";
}

export function withSeed<Result>(seed: number | string, label: string, work: () => Result): Result {
  const outer = { ...turn };
  const seedA = hashText(`${seed}`, 1);
  const seedB = hashText(`${seed}`, 2);
  Object.assign(turn, { run: undefined, method: label, keyA: mix(seedA, seedB) >> 1, keyB: mix(seedB, seedA) >> 1 });
  beginTurn(0, -2, Purpose.Birth);
  try {
    return work();
  } finally {
    Object.assign(turn, outer);
  }
}

export function verifyReplay(world: World, record: Pick<RunRecord, "steps" | "checksum" | "revision">): void {
  if (world.steps === record.steps && world.checksum() !== record.checksum) {
    fail("record", "the replay misses its checksum: the record or a species has changed");
  }
}

interface Senses {
  current: Agent;
  isAlive(agent: Agent): boolean;
  cellOf(agent: Agent): number;
  x(cell: number): number;
  y(cell: number): number;
}

export function currentGrid(): Senses | undefined {
  const { run } = turn;
  return run && {
    get current(): Agent {
      return run.agents[turn.slot];
    },
    isAlive: (agent) => !!run.cells[run.agents.indexOf(agent)],
    cellOf: (agent) => run.cells[run.agents.indexOf(agent)],
    x: (cell) => xOf(run, cell),
    y: (cell) => yOf(run, cell),
  };
}
