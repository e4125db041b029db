import type { Agent, Kind } from "./agent.ts";
import { Bit, type Cell, checkedByte, type Ground, stepFrom } from "./board.ts";
import type { Direction } from "./constants.ts";
import { directionOf, facingWayOf, refuseFacing, wayOf } from "./directions.ts";
import { Flag } from "./flag.ts";
import { groundOf } from "./inputs.ts";
import { GridCells } from "./grid-cells.ts";
import { findKind, headcount } from "./kinds.ts";
import { colorIn, glyphOn, notedNeighbor, noteNeighbors } from "./looks.ts";
import { settle, settleAgent } from "./moves.ts";
import { countAround, slotsOn } from "./neighbors.ts";
import { everyoneOn, firstOn, obstacles } from "./occupancy.ts";
import { handOut, hasTheTurn, livingSlot, slotOf, slotWithId, speciesIn } from "./population.ts";
import type { Run } from "./run.ts";
import { NOBODY } from "./sentinels.ts";
import { lookAhead, sees, touchingKind, touchingSlots } from "./sight.ts";

/** The part of the grid that tells who is where. Nothing here changes the run. */
export class GridSenses<Member extends Agent = Agent> extends GridCells {
  readonly #run: Run;

  /** @internal */
  constructor(run: Run) {
    super(run);
    this.#run = run;
  }

  /** The agent on a cell; the one with the lowest id, where they share it. */
  at(cell: Cell): Member | undefined {
    const slot = this.#slotOn(cell);
    return slot === NOBODY ? undefined : handOut(this.#run, slot) as Member;
  }

  /** Everyone of a kind on a cell, in order of id. */
  allAt<Found extends Agent = Member>(cell: Cell, kind?: Kind<Found>): Found[] {
    checkedByte(this.#run, cell);
    return slotsOn(this.#run, [cell], kind).map((slot) => this.#run.agents[slot] as Found);
  }

  /** The name of the species of `at(cell)`. */
  speciesAt(cell: Cell): string | undefined {
    const slot = this.#slotOn(cell);
    return slot === NOBODY ? undefined : speciesIn(this.#run, slot).name;
  }

  /** Whether an agent could move to a cell, or be born on it. */
  isFree(cell: Cell): boolean {
    checkedByte(this.#run, cell);
    settle(this.#run, cell);
    return !(this.#run.bytes[cell] & obstacles(this.#run));
  }

  /** How many of a kind, or of any, are on the cells round this one. */
  countAround(cell: Cell, kind?: Kind): number {
    checkedByte(this.#run, cell);
    return countAround(this.#run, cell, kind);
  }

  /** How many of a kind, or of any, are alive. */
  count(kind?: Kind): number {
    return kind === undefined ? this.#run.alive : headcount(findKind(this.#run, kind));
  }

  /** Whether there has ever been one of a kind in this run. */
  hasLived(kind: Kind): boolean {
    return findKind(this.#run, kind).species.some((species) => species.hasLived);
  }

  /** Whether an agent is alive in this world. After a conversion, the old object is not. */
  isAlive(agent: Agent | undefined): boolean {
    return hasTheTurn(this.#run, agent) || livingSlot(this.#run, agent) !== NOBODY;
  }

  /** Whether an agent was born or converted in this step. */
  isNew(agent: Member): boolean {
    const run = this.#run;
    const slot = slotOf(run, agent);
    return run.isStepping === Flag.Yes && (slot >= run.veterans || run.converts.has(slot));
  }

  /** An agent's cell. */
  cellOf(agent: Member): Cell {
    const run = this.#run;
    const slot = slotOf(run, agent);
    settleAgent(run, slot);
    return run.cells[slot] as Cell;
  }

  /** The name of an agent's species. */
  speciesOf(agent: Member): string {
    return speciesIn(this.#run, slotOf(this.#run, agent)).name;
  }

  /** An agent's id, which a trait can hold. */
  idOf(agent: Member): number {
    return this.#run.ids[slotOf(this.#run, agent)];
  }

  /** The living agent with this id. */
  withId(id: number): Member | undefined {
    const slot = slotWithId(this.#run, id);
    return slot === NOBODY ? undefined : this.#run.agents[slot] as Member;
  }

  /** An agent's colour, as it was last read. */
  colorOf(agent: Member): string {
    return colorIn(this.#run, slotOf(this.#run, agent));
  }

  /** The glyph of a cell's occupant as it was last read, else `growth` for grass or food, else a space. */
  glyphAt(cell: Cell, growth = " "): string {
    this.#slotOn(cell);
    return glyphOn(this.#run, cell, growth);
  }

  /** Notes `glyphAt` for an agent's cell and the four beside it, for `notedNeighbor`. */
  noteNeighbors(agent: Member, growth = " "): void {
    // Quiet species never ask.
    if (this.#run.keepsLooks) this.#note(slotOf(this.#run, agent), growth);
  }

  /** What `noteNeighbors` last found in a direction from an agent. Before the first time, a space. */
  notedNeighbor(agent: Member, direction: Direction): string {
    return notedNeighbor(this.#run, slotOf(this.#run, agent), wayOf(direction));
  }

  /** The direction that an agent faces. */
  facingOf(agent: Member): Direction {
    return directionOf(this.#run.ways[slotOf(this.#run, agent)] ?? refuseFacing());
  }

  /** The cell in front of an agent, or so many quarter turns clockwise from that; undefined at a wall. */
  ahead(agent: Member, quarters = 0): Cell | undefined {
    const run = this.#run;
    const slot = slotOf(run, agent);
    settleAgent(run, slot);
    const next = stepFrom(run, run.cells[slot], ((run.ways[slot] ?? refuseFacing()) + quarters) & 3);
    return run.bytes[next] & Bit.Wall ? undefined : next as Cell;
  }

  /** What is on that cell, as one of four answers: for nobody, a wall, one of the agent's species, and a stranger. */
  look<Answer>(agent: Member, quarters: number, answers: readonly [Answer, Answer, Answer, Answer]): Answer {
    const run = this.#run;
    const slot = slotOf(run, agent);
    return answers[
      run.moves !== undefined || run.isShared ? this.#lookWithCare(agent, quarters) : lookAhead(run, slot, quarters)
    ];
  }

  /** The ground of an agent's cell; undefined if it is dead. */
  groundUnder(agent: Member): Ground | undefined {
    return this.isAlive(agent) ? groundOf(this.#run, this.#run.bytes[this.cellOf(agent)]) : undefined;
  }

  /** Whether one of a kind is within `distance` cells of an agent, in a straight line that no wall ends. */
  sees(agent: Member, direction: Direction, kind: Kind, distance: number): boolean {
    return sees(this.#run, slotOf(this.#run, agent), facingWayOf(direction), kind, distance);
  }

  /** Everyone of a kind who shares a cell or a side with one of the `others`, in order of id. */
  touching<Found extends Agent = Member>(kind: Kind<Found>, others: Kind | readonly Member[]): Found[] {
    const run = this.#run;
    let slots: number[];
    if (Array.isArray(others)) {
      const listed = new Set(others.map((other) => slotOf(run, other)));
      slots = listed.size ? touchingSlots(run, kind, (slot) => listed.has(slot)) : [];
    } else slots = touchingKind(run, kind, others as Kind);
    return slots.map((slot) => run.agents[slot] as Found);
  }

  #slotOn(cell: Cell): number {
    const run = this.#run;
    checkedByte(run, cell);
    settle(run, cell);
    return run.isShared ? everyoneOn(run, cell)[0] ?? NOBODY : firstOn(run, cell);
  }

  /** Settles the cells that a look takes in, and finds who is on them, before it. */
  #lookWithCare(agent: Member, quarters: number): number {
    const cell = this.ahead(agent, quarters);
    if (cell) this.#slotOn(cell);
    return lookAhead(this.#run, slotOf(this.#run, agent), quarters);
  }

  #note(slot: number, growth: string): void {
    const run = this.#run;
    if (run.moves !== undefined || run.isShared) this.#slotOn(run.cells[slot] as Cell);
    if (run.moves !== undefined) countAround(run, run.cells[slot]);
    noteNeighbors(run, slot, growth);
  }
}
