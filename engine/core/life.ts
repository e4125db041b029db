// Births, conversions and deaths.
import type { Agent } from "./agent.ts";
import { xOf, yOf } from "./board.ts";
import { fail } from "./errors.ts";
import type { WorldEvent } from "./events.ts";
import { Flag } from "./flag.ts";
import { blame, interrupting, pauseTurn, resumeTurn } from "./hosting.ts";
import { beginKeepingLooks, readLooks } from "./looks.ts";
import { enter, leave, renumber } from "./occupancy.ts";
import { compact, GONE, reserve, type Species, speciesIn } from "./population.ts";
import type { Run } from "./run.ts";
import { NOBODY, NOWHERE } from "./sentinels.ts";
import { beginTurn, keyed, Purpose, turn } from "./turn.ts";

/** Births may take a run past the most that options can ask for, but not without end. */
const MAX_ROWS = 2 ** 23;
const MAX_ID = 2 ** 31 - 1;

/** Creates an agent on a cell that is free for it, and returns it. `way` is its facing, where agents have one. */
export function create(run: Run, species: Species, cell: number, way?: number, args?: readonly unknown[]): Agent {
  if (run.length === MAX_ROWS || run.nextId === MAX_ID) fail("species", "this world has no room for more agents");
  prepareFor(run, species);
  reserve(run, 1);
  const slot = run.length++;
  const id = run.nextId++;
  run.ids[slot] = id;
  if (run.hasFacing) run.ways[slot] = way ?? keyed(id, Purpose.Facing) >>> 30;
  const agent = embody(run, slot, species, cell, args);
  if (run.onEvent !== undefined && run.cells[slot] !== NOWHERE) report(run, "birth", slot);
  return agent;
}

/** Turns an agent into a new one of another species, with the same id, cell, facing and traits. */
export function convert(run: Run, slot: number, species: Species, cause: string, by: number): Agent {
  const cell = run.cells[slot];
  const credited = credit(run, by);
  prepareFor(run, species);
  remove(run, slot);
  run.converts.set(slot, { species: speciesIn(run, slot), method: turn.slot === slot ? turn.method : "" });
  run.hasConverts = Flag.Yes;
  run.onFate?.(run.ids[slot], cause, credited?.name);
  const agent = embody(run, slot, species, cell);
  if (run.onEvent !== undefined && run.cells[slot] !== NOWHERE) report(run, "conversion", slot, by, cause);
  return agent;
}

export function forgetConverts(run: Run): void {
  if (run.hasConverts) run.converts.clear();
  run.hasConverts = Flag.No;
}

/** Removes an agent that has died. `by` is the slot of the one that gets the credit, or `NOBODY`. */
export function kill(run: Run, slot: number, cause: string, by: number): void {
  const credited = credit(run, by);
  if (run.onEvent !== undefined) report(run, "death", slot, by, cause);
  remove(run, slot);
  run.onFate?.(run.ids[slot], cause, credited?.name);
}

function credit(run: Run, killer: number): Species | undefined {
  if (killer === NOBODY) return undefined;
  const species = speciesIn(run, killer);
  species.kills++;
  return species;
}

export function remove(run: Run, slot: number): void {
  run.agents[slot] = GONE;
  leave(run, slot);
  run.alive--;
  speciesIn(run, slot).alive--;
}

export function dropTheDead(run: Run): void {
  compact(run);
  renumber(run);
}

/** Tells the listener what has happened to an agent. `other` is a slot, or `NOBODY`. `words` are a cause or a detail. */
export function report(run: Run, kind: WorldEvent["kind"], slot: number, other: number = NOBODY, words?: string): void {
  const cell = run.cells[slot];
  const species = speciesIn(run, slot).name;
  const event: WorldEvent = { kind, id: run.ids[slot], species, x: xOf(run, cell), y: yOf(run, cell) };
  if (other !== NOBODY) {
    event.otherId = run.ids[other];
    event.by = speciesIn(run, other).name;
  }
  if (kind === "fight") event.detail = words;
  else if (words !== undefined) event.cause = words;
  run.onEvent?.(event);
}

function prepareFor(run: Run, species: Species): void {
  if (run.isChoosing) fail("species", "nobody can be born or converted until everyone has chosen; use postpone");
  if (!species.isQuiet && !run.keepsLooks) interrupting(run, () => beginKeepingLooks(run));
}

/** Fills a row with a new agent. */
function embody(run: Run, slot: number, species: Species, cell: number, args?: readonly unknown[]): Agent {
  run.breeds[slot] = species.index;
  enter(run, slot, cell);
  run.alive++;
  species.alive++;
  if (run.isStepping) species.births++;
  if (run.keepsLooks) run.colors[slot] = "black";
  if (run.keepsLooks) run.glyphs[slot] = "?";
  // This is `interrupting` without its closure, which would make building a large world a tenth slower.
  const paused = pauseTurn();
  try {
    return bringToLife(run, slot, species, args);
  } catch (cause) {
    throw blame(run, cause);
  } finally {
    resumeTurn(paused);
  }
}

function bringToLife(run: Run, slot: number, species: Species, args?: readonly unknown[]): Agent {
  beginTurn(slot, run.ids[slot], Purpose.Birth);
  const agent = construct(run, slot, species, args);
  turn.method = "";
  // Even a constructor can die.
  if (run.agents[slot] !== GONE) run.born?.(agent);
  if (run.keepsLooks && run.agents[slot] !== GONE) readLooks(run, slot);
  return agent;
}

function construct(run: Run, slot: number, species: Species, given?: readonly unknown[]): Agent {
  const { Class } = species;
  turn.method = "constructor";
  try {
    const args = given ?? drawArguments(run, Class.parameters);
    turn.expected = Class.prototype;
    turn.agents = run.agents;
    const agent = args ? new Class(...args as never[]) : new Class();
    if (agent !== run.agents[slot] && run.cells[slot] !== NOWHERE) fail("species", "it must not return another object");
    if (!species.hasLived) admit(run, species, agent);
    return agent;
  } catch (error) {
    if (run.cells[slot] !== NOWHERE) remove(run, slot);
    throw error;
  }
}

function drawArguments(run: Run, types: readonly string[] | undefined): unknown[] | undefined {
  // Java's classes list even none, and in a sandbox `map` is slow.
  return types?.length === 0 ? undefined : types?.map((type) => run.drawArgument(type));
}

/** A method may be a field, so only a species' first member can show that it has all that it needs. */
function admit(run: Run, species: Species, first: object): void {
  for (const method of run.description.required) {
    turn.method = method;
    if (typeof Reflect.get(first, method) !== "function") fail("species", `it needs a method ${method}()`);
  }
  species.isListed = true;
  species.hasLived = true;
}
