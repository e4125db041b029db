import type { Agent } from "./agent.ts";
import { Bit, type Cell, checkedByte, spellCell, stepFrom } from "./board.ts";
import { constantWord, type Direction } from "./constants.ts";
import { facingWayOf, refuseFacing, wayOf } from "./directions.ts";
import { fail, refuse } from "./errors.ts";
import { GridSenses } from "./grid-senses.ts";
import { drawCellWithout } from "./ground.ts";
import { interrupting } from "./hosting.ts";
import { checkFacing, room } from "./inputs.ts";
import { convert, create, kill, report } from "./life.ts";
import { settle, settleAgent } from "./moves.ts";
import { firstOn, obstacles, relocate } from "./occupancy.ts";
import type { Traits } from "./options.ts";
import { findSpecies, slotOf, speciesIn } from "./population.ts";
import { random } from "./random.ts";
import type { Run } from "./run.ts";
import { NOBODY } from "./sentinels.ts";
import { beginDraws, Purpose } from "./turn.ts";

/** The part of the grid that moves agents, and begins and ends their lives. It keeps counts, scores and events right. */
export class GridChanges<Member extends Agent = Agent> extends GridSenses<Member> {
  readonly #run: Run;

  /** @internal */
  constructor(run: Run) {
    super(run);
    this.#run = run;
  }

  /** Moves an agent to a free cell, however far away. Its own cell will do. */
  move(agent: Member, cell: Cell): void {
    const run = this.#run;
    const slot = slotOf(run, agent);
    checkedByte(run, cell);
    if (run.moves !== undefined) interruptMoves(run, slot, cell);
    if (!(run.bytes[cell] & obstacles(run))) relocate(run, slot, cell);
    else if (cell !== run.cells[slot]) refuseTaken(run, cell);
  }

  /** Moves an agent one cell in a direction, if that is free. If someone is in the way, returns that one instead. */
  walk(agent: Member, direction: Direction): Member | undefined {
    const run = this.#run;
    const slot = slotOf(run, agent);
    if (run.moves !== undefined) fail("walk", "nobody can walk while everyone moves; use move");
    const cell = stepFrom(run, run.cells[slot], wayOf(direction));
    if (!(run.bytes[cell] & obstacles(run))) {
      relocate(run, slot, cell);
      return undefined;
    }
    const other = firstOn(run, cell);
    return other === NOBODY || other === slot ? undefined : run.agents[other] as Member;
  }

  /** Moves an agent one cell ahead, if that is free. Returns whether it was. */
  advance(agent: Member): boolean {
    const run = this.#run;
    const slot = slotOf(run, agent);
    if (run.moves !== undefined) fail("advance", "nobody can advance while everyone moves; use move");
    if (!run.hasFacing) refuseFacing();
    const cell = stepFrom(run, run.cells[slot], run.ways[slot]);
    if (run.bytes[cell] & obstacles(run)) return false;
    relocate(run, slot, cell);
    return true;
  }

  /** Turns an agent by so many quarters: 1 is to the right, and -1 to the left. */
  turn(agent: Member, quarters: number): void {
    const run = this.#run;
    const slot = slotOf(run, agent);
    if (!run.hasFacing) refuseFacing();
    run.ways[slot] = (run.ways[slot] + quarters) & 3;
  }

  /** Turns an agent to face a direction. */
  face(agent: Member, direction: Direction): void {
    const run = this.#run;
    if (!run.hasFacing) refuseFacing();
    run.ways[slotOf(run, agent)] = facingWayOf(direction);
  }

  /** Creates an agent on a free cell, and returns it. It first acts in the next step. */
  spawn(species: string, cell: Cell, start?: Traits): Member {
    const run = this.#run;
    const found = findSpecies(run, species);
    if (!this.isFree(cell)) refuseTaken(run, cell);
    return create(run, found, cell, checkFacing(run, start?.facing), start?.args) as Member;
  }

  /** A random free cell round any of the parents; else anywhere; else undefined. The first parent's luck decides. */
  birthplace(...parents: Member[]): Cell | undefined {
    const run = this.#run;
    if (run.moves !== undefined) fail("birthplace", "birthplace must wait until everyone has moved");
    const near = new Set(parents.flatMap((parent) => this.around(this.cellOf(parent))));
    const free = [...near].filter((cell) => this.isFree(cell));
    const id = this.idOf(parents[0]);
    return interrupting(run, () => {
      beginDraws(id, Purpose.Place);
      if (free.length) return random.pick(free);
      return room(run) ? drawCellWithout(run, obstacles(run)) : undefined;
    });
  }

  /** Ends an agent's life. `by` gets the kill. */
  kill(agent: Member, cause = "killed", by?: Member): void {
    kill(this.#run, this.#settled(agent), checkCause(cause), by ? slotOf(this.#run, by) : NOBODY);
  }

  /** Puts a new agent of a species in this one's place, with its id, and returns that. It first acts in the next step. */
  convert(agent: Member, species: string, cause = "converted", by?: Member): Member {
    const run = this.#run;
    const slot = this.#settled(agent);
    return convert(run, slot, findSpecies(run, species), checkCause(cause), by ? slotOf(run, by) : NOBODY) as Member;
  }

  /** Adds to a species' points. */
  award(species: string, points = 1): void {
    findSpecies(this.#run, species).points += Number.isFinite(points) ? points : refuse("points", "a number", points);
  }

  /** Lets the viewer show a fight, before the loser is killed. `moves` are the two's constants or words, if any. */
  reportFight(winner: Member, loser: Member, ...moves: unknown[]): void {
    const run = this.#run;
    if (run.onEvent === undefined) return;
    const detail = moves.map((move) => constantWord(move) ?? String(move)).join(" against ");
    report(run, "fight", slotOf(run, winner), slotOf(run, loser), detail || undefined);
  }

  /** Lets the viewer show a meal. */
  reportMeal(agent: Member): void {
    if (this.#run.onEvent !== undefined) report(this.#run, "meal", slotOf(this.#run, agent));
  }

  #settled(agent: Member): number {
    const slot = slotOf(this.#run, agent);
    settleAgent(this.#run, slot);
    return slot;
  }
}

/** Prepares for a move that the rules make themselves, in the middle of `moveTogether`. */
function interruptMoves(run: Run, slot: number, cell: Cell): void {
  if (!run.moves!.now) fail("move", "nobody can move until everyone has chosen");
  settleAgent(run, slot);
  settle(run, cell);
}

function refuseTaken(run: Run, cell: Cell): never {
  const where = `the cell ${spellCell(run, cell)}`;
  if (run.bytes[cell] & Bit.Wall) fail("cell", `${where} is a wall`);
  fail("cell", `${where} is taken, by one of the species ${speciesIn(run, firstOn(run, cell)).name}`);
}

function checkCause(cause: unknown): string {
  return typeof cause === "string" ? cause : refuse("cause", "text", cause, "a cause");
}
