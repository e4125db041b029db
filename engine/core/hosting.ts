// Running rules and species: with whose randomness, and at whose door a fault is laid.
import { RulesError, show, SpeciesError } from "./errors.ts";
import { speciesIn } from "./population.ts";
import { currentRun, type Run } from "./run.ts";
import { NOBODY } from "./sentinels.ts";
import { beginDraws, beginTurn, hashSeed, IDLE, Purpose, setKeys, type Turn, turn } from "./turn.ts";

/**
 * Does `work` with this run's randomness. `rule` names the part of the rules that it is, or is "" for the engine's own.
 * @throws {SpeciesError | RulesError} for what a species or the rules threw.
 */
export function host<Result>(run: Run, rule: string, work: () => Result): Result {
  const { passes, shuffles } = run;
  const outer = turn.run || turn.rule ? { ...turn } : undefined;
  turn.run = run;
  turn.agents = run.agents;
  turn.method = "";
  turn.rule = rule;
  if (!outer) run.calls.forget();
  beginDraws(NOBODY, Purpose.Rules);
  setKeys(run.seed, run.step);
  try {
    return work();
  } catch (cause) {
    throw blame(run, cause);
  } finally {
    run.passes = passes;
    run.shuffles = shuffles;
    if (outer) Object.assign(turn, outer);
    else abandonRunningCode();
  }
}

/** The error to throw for something that was thrown in the present turn. */
export function blame(run: Run, cause: unknown): unknown {
  const { slot, method, rule } = turn;
  const { step, description } = run;
  if ((run.fault && cause === run.fault) || !(method || rule)) return cause;
  const species = slot === NOBODY ? "" : speciesInTurn(run);
  if (method) {
    const message = `${species}.${method}() failed in step ${step}${reasonIn(cause)}`;
    run.fault = Object.assign(new SpeciesError(message, { cause }), { species, method, step });
  } else {
    const whose = species && `, in the turn of one of the species ${species}`;
    const message = `${description.name}'s ${rule}() failed in step ${step}${whose}${reasonIn(cause)}`;
    run.fault = Object.assign(new RulesError(message, { cause }), { rules: description.name, method: rule, step });
  }
  return run.fault;
}

/** A method goes on after it has made its agent `become` another species, and is still the old one's. */
function speciesInTurn(run: Run): string {
  const former = run.converts.get(turn.slot);
  return (former && former.method === turn.method ? former.species : speciesIn(run, turn.slot)).name;
}

function reasonIn(thrown: unknown): string {
  try {
    return `: ${thrown instanceof Error ? thrown.message : show(thrown)}`;
  } catch {
    // Even reading what was thrown can throw.
    return "";
  }
}

/** Does `work`, which hands the turn to others, and then takes the turn back. */
export function interrupting<Result>(run: Run, work: () => Result): Result {
  const paused = pauseTurn();
  try {
    return work();
  } catch (cause) {
    throw blame(run, cause);
  } finally {
    resumeTurn(paused);
  }
}

type PausedTurn = Pick<Turn, "slot" | "id" | "draws" | "method" | "rule">;

export function pauseTurn(): PausedTurn {
  const { slot, id, draws, method, rule } = turn;
  return { slot, id, draws, method, rule };
}

export function resumeTurn({ slot, id, draws, method, rule }: PausedTurn): void {
  beginTurn(slot, id, draws);
  turn.method = method;
  turn.rule = rule;
}

/** Whose code is running. */
export interface RunningCode {
  /** Empty for the rules, and for work under `withSeed`. */
  species: string;
  method: string;
  step: number;
  /** The agent whose turn it is, or a number below 0. */
  id: number;
}

/** Whose code is running, if anyone's is. After a forced stop, whose was. */
export function runningCode(): RunningCode | undefined {
  const { id, method, rule } = turn;
  const run = currentRun();
  if (!method && !rule) return undefined;
  const species = run && method ? speciesInTurn(run) : "";
  return { species, method: method || rule, step: run?.step ?? 0, id };
}

/** Forgets whose code was running. A forced stop skips all tidying up, so call this after one, and drop that world. */
export function abandonRunningCode(): void {
  turn.run = undefined;
  turn.agents = IDLE.agents;
  turn.slot = NOBODY;
  turn.method = "";
  turn.rule = "";
  turn.expected = undefined;
}

/** No agent has this id, so the draws of a program's top level are its own. */
const TOP_LEVEL_ID = -2;

/** Does `work` outside any world, with draws that follow from `seed`. `runningCode` gives `label` as its method. */
export function withSeed<Result>(seed: number | string, label: string, work: () => Result): Result {
  const outer = { ...turn };
  Object.assign(turn, IDLE, { rule: label });
  beginDraws(TOP_LEVEL_ID, Purpose.Birth);
  setKeys(hashSeed(seed), 0);
  try {
    return work();
  } finally {
    Object.assign(turn, outer);
  }
}
