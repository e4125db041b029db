// Births, conversions and deaths.
import { refuse } from "./errors.ts";
import { Bit, xOf, yOf } from "./grid.ts";
import { relocate, remove, reserve, type Species, speciesAt } from "./population.ts";
import { randomArgument } from "./random.ts";
import type { Run } from "./run.ts";
import { beginTurn, keyed, Purpose, turn } from "./turn.ts";

/** Whether a new agent may stand on the cell. */
export function isFree({ ground, occupants }: Run, cell: number): boolean {
  return !(ground[cell] & (occupants.length ? Bit.Wall | Bit.Occupied : Bit.Wall));
}

/** Creates an agent on a free cell, and returns its slot. `way` is its facing, where agents have one. */
export function create(run: Run, species: Species, cell: number, way?: number, args?: readonly unknown[]): number {
  reserve(run, 1);
  const slot = run.length++, id = run.ids[slot] = run.nextId++;
  run.plans[slot] = 0;
  run.alive++;
  if (run.occupants.length) relocate(run, slot, cell);
  else run.cells[slot] = cell;
  if (run.description.facing) run.traits[0][slot] = way ?? keyed(id, Purpose.Facing) >>> 30;
  build(run, slot, species, args);
  return slot;
}

/** Creates an agent that is born in this step, and returns its slot. */
export function bear(run: Run, species: Species, cell: number, way?: number): number {
  species.births++;
  const slot = create(run, species, cell, way);
  report(run, "birth", slot);
  return slot;
}

/** Turns an agent into a new one of another species, with the same id, cell and traits. */
export function convert(run: Run, slot: number, species: Species, cause: string): void {
  speciesAt(run, slot).alive--;
  species.births++;
  run.onFate?.(run.ids[slot], cause);
  build(run, slot, species);
  report(run, "conversion", slot, { cause });
}

/** Removes an agent that has died. `killer` is the slot of the one that gets the credit. */
export function kill(run: Run, slot: number, cause: string, killer?: number): void {
  const by = killer === undefined ? killer : speciesAt(run, killer);
  if (by) by.kills++;
  if (by && cause === "fight") report(run, "fight", killer!, { otherId: run.ids[slot], by: speciesAt(run, slot).name });
  report(run, "death", slot, { cause, otherId: by && run.ids[killer!], by: by?.name });
  remove(run, slot);
  run.onFate?.(run.ids[slot], cause, by?.name);
}

function report(run: Run, kind: "birth" | "death" | "conversion" | "fight", slot: number, more?: object): void {
  const cell = run.cells[slot];
  run.onEvent?.({
    kind,
    id: run.ids[slot],
    species: speciesAt(run, slot).name,
    x: xOf(run, cell),
    y: yOf(run, cell),
    ...more,
  });
}

function build(run: Run, slot: number, species: Species, args?: readonly unknown[]): void {
  const { Class } = species, { description } = run;
  if (!species.quiet && !run.watched) {
    run.watched = true;
    // The dead get their rows too, as an array with gaps is slow.
    for (let row = 0; row < run.length; row++) run.colors[row] = run.glyphs[row] = "";
    readLooks(run, 0, run.agents.length, Purpose.Look);
  }
  run.kinds[slot] = species.index;
  species.alive++;
  species.listed = species.lived = true;
  if (run.watched) run.colors[slot] = run.glyphs[slot] = "?";
  beginTurn(slot, run.ids[slot], Purpose.Birth);
  turn.method = "constructor";
  args ??= Class.parameters?.map(description.argument ?? randomArgument);
  run.agents[slot] = args ? new Class(...args as never[]) : new Class();
  description.welcome?.(run, slot);
  if (run.watched) readLooks(run, slot, slot + 1, turn.draws);
  turn.method = "";
}

/** Reads the colour and the glyph of the agents in these slots. */
export function readLooks(run: Run, first: number, end: number, purpose: number): void {
  const { agents, ids, cells, colors, glyphs } = run;
  agents[0], ids[0], cells[0], colors[0], glyphs[0]; // See "Warming" in `population.ts`.
  for (let slot = first; slot < end; slot++) {
    if (!cells[slot]) continue;
    beginTurn(slot, ids[slot], purpose);
    turn.method = "getColor";
    const color = agents[slot].getColor();
    if (color !== colors[slot]) colors[slot] = text(color);
    turn.method = "toString";
    const glyph = agents[slot].toString();
    if (glyph !== glyphs[slot]) glyphs[slot] = text(glyph);
  }
}

/** A giant text costs its maker nothing, but would exhaust the memory of a rival that reads it. */
function text(value: unknown): string {
  return typeof value === "string" && value.length < 1000 ? value : refuse("its result", "short text", value);
}
