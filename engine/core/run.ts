import type { Agent } from "./agent.ts";
import type { Description } from "./description.ts";
import { show, SpeciesError } from "./errors.ts";
import { Bit, cellAt, MARGIN } from "./grid.ts";
import { hashText, mix } from "./hash.ts";
import type { Moves } from "./moves.ts";
import type { Options } from "./options.ts";
import { type Population, speciesAt } from "./population.ts";
import { beginTurn, turn } from "./turn.ts";

/**
 * Hears that an agent died or was converted. `cause` is `"fight"` or a word of the world's own, such as
 * `"starved"`; `by` names the species that did it, if one did.
 */
export type FateListener = (id: number, cause: string, by?: string) => void;

/** The whole state of one run. The rules are functions over it. */
export interface Run<Kind extends Agent = Agent> extends Population<Kind>, Moves {
  readonly description: Description;
  readonly options: Options;
  /** The seed, hashed twice over. */
  readonly seedA: number;
  readonly seedB: number;
  /** The step that is being taken, or was taken last. */
  step: number;
  /** The number of cells that are not wall. */
  openCells: number;
  onFate?: FateListener;
  onEvent?: (event: import("./events.ts").WorldEvent) => void;
}

/** A run with open ground and nobody on it. */
export function createRun(description: Description, options: Options): Run {
  const { width, height, seed, species } = options, stock = Object.values(description.species);
  const cellCount = (width + 1) * (height + 2 * MARGIN), none = new Int32Array(0);
  const run: Run = {
    description,
    options,
    width,
    height,
    offsets: Int32Array.of(~width, 1, width + 1, -1, 0),
    ground: new Uint8Array(cellCount).fill(Bit.Wall),
    species: Object.keys(species).sort().map((name, index) => ({
      name,
      index,
      Class: species[name],
      quiet: stock.includes(species[name]) && !description.observers?.includes(species[name]),
      listed: false,
      lived: false,
      points: 0,
      alive: 0,
      kills: 0,
      births: 0,
    })),
    length: 0,
    alive: 0,
    nextId: 0,
    step: 0,
    contested: 0,
    now: 0,
    late: [],
    agents: [],
    colors: [],
    glyphs: [],
    plans: none,
    tickets: new Float64Array(0),
    ids: none,
    cells: none,
    kinds: none,
    traits: Array(description.traits).fill(none),
    occupants: description.shared ? none : new Int32Array(cellCount),
    watched: false,
    seedA: hashText(`${seed}`, 1),
    seedB: hashText(`${seed}`, 2),
    openCells: width * height,
    onFate: undefined,
  };
  for (let y = 0; y < height; y++) run.ground.fill(0, cellAt(run, 0, y), cellAt(run, width, y));
  return run;
}

/** Does `work`, which may call agents' methods, with this run's randomness. Their errors become `SpeciesError`s. */
export function host(run: Run, work: (run: Run) => void): void {
  const outer = turn.run && { ...turn }, { seedA, seedB, step } = run;
  turn.run = run;
  turn.method = "";
  // 31 bits stay unboxed in every JavaScript engine.
  turn.keyA = mix(seedA ^ step, seedB) >> 1;
  turn.keyB = mix(seedB ^ step, seedA) >> 1;
  try {
    work(run);
  } catch (cause) {
    const { method } = turn;
    if (!method) throw cause;
    const species = speciesAt(run, turn.slot).name;
    let message = `${species}.${method}() failed in step ${step}`;
    try {
      message += `: ${cause instanceof Error ? cause.message : show(cause)}`;
    } catch { /* Even reading what was thrown can throw. */ }
    throw Object.assign(new SpeciesError(message, { cause }), { species, method, step });
  } finally {
    turn.run = undefined;
    if (outer) Object.assign(turn, outer);
  }
}

/** Hands the turn to an agent, and returns it so that `method` can be called. */
export function ask<Kind extends Agent>(run: Run<Kind>, slot: number, method: string, purpose: number): Kind {
  beginTurn(slot, run.ids[slot], purpose);
  turn.method = method;
  return run.agents[slot];
}

/**
 * As `ask`, for a call that the agent in slot `cause` has brought about.
 * An agent may get several such calls in a step, and each has its own draws.
 */
export function prompt<Kind extends Agent>(run: Run<Kind>, slot: number, method: string, cause: number): Kind {
  // The names that one cause can lead to differ in their length or their third letter.
  return ask(run, slot, method, 1 << 29 | mix(run.ids[cause], method.length << 8 | method.charCodeAt(2)) >>> 4);
}

/** As `prompt`, for a hook. It returns nobody while all species are quiet, as they then have none. */
export function notify<Kind extends Agent>(
  run: Run<Kind>,
  slot: number,
  hook: string,
  cause: number,
): Kind | undefined {
  return run.watched ? prompt(run, slot, hook, cause) : undefined;
}
