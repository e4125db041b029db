// Moves that everyone chooses before anyone makes them. Order matters only where moves touch, so the others are made
// early, all at once, and only the contested ones are sorted. If someone then looks at a cell that an early move has
// changed too soon, that move is taken back. The run is exactly the one that ordering everyone gives.
import type { Agent } from "./agent.ts";
import { Bit, NOWHERE, stepFrom } from "./board.ts";
import type { Direction } from "./constants.ts";
import { wayOf } from "./directions.ts";
import { fail } from "./errors.ts";
import { firstOn, relocate } from "./occupancy.ts";
import { borrowTickets, holder, nextPass, nextShuffle, sortSpread, ticket, TIER_SPAN } from "./order.ts";
import { doPostponed, isDue, pass, rowsToVisit } from "./passes.ts";
import { type Column, countLeading, giveTurn } from "./population.ts";
import type { PendingMoves, Run } from "./run.ts";
import { NOBODY } from "./turn.ts";

/** What `grid.moveTogether` needs to know of the rules. */
export interface MoveRules<Member extends Agent = Agent> {
  /** Called for everyone in order of id, before anyone moves. `CENTER`, or a wall in the way, means staying. */
  choose(agent: Member): Direction;
  /** Called in place of a move to a cell that someone holds. It may clear the way, and move the mover itself. */
  meet?(mover: Member, other: Member): void;
  /** Called after a move to an empty cell with grass or food. */
  graze?(mover: Member): void;
  /** The name of a trait from 0 to 3. Those with a lower value move first. */
  order?: string;
}

const TIERS = 4;

/** `tier` is the trait that orders the moves, if one does. */
export function moveTogether(run: Run, rules: MoveRules, tier?: Column): void {
  if (run.isShared || run.moves) fail("moveTogether", "moveTogether needs one agent to a cell, and no moves under way");
  const rows = rowsToVisit(run);
  const moves = beginMoves(run, rows, tier);
  pass(run, (purpose) => {
    chooseTargets(run, moves.targets, rows, purpose, rules);
    doPostponed(run);
    const tickets = borrowTickets(run, rows);
    // Only quiet species cannot tell if grazing comes late.
    const grazesLate = !run.keepsLooks && rules.graze !== undefined;
    const contested = moveEarly(run, moves, rows, tickets, rules.graze && !grazesLate ? Bit.Growth : 0);
    putInOrder(run, moves, tickets, contested, tier === undefined ? 1 : TIERS);
    const laterPurpose = nextPass(run);
    moveInOrder(run, moves, tickets, contested, laterPurpose, rules);
    run.moves = undefined;
    run.spareTickets = tickets;
    if (grazesLate) grazeLate(run, moves, laterPurpose, rules);
  });
}

function beginMoves(run: Run, rows: number, tier?: Column): PendingMoves {
  if (!run.spareMoves || run.spareMoves.targets.length < rows) run.spareMoves = createMoves(run.ids.length);
  const moves = run.spareMoves;
  moves.rows = rows;
  moves.shuffle = nextShuffle(run);
  moves.tier = tier;
  moves.now = 0;
  run.moves = moves;
  return moves;
}

function createMoves(capacity: number): PendingMoves {
  const targets = new Int32Array(capacity);
  const origins = new Int32Array(capacity);
  const grazers = new Int32Array(capacity);
  return { rows: 0, targets, origins, grazers, grazerCount: 0, shuffle: 0, tier: undefined, now: 0, late: [] };
}

function ticketOf({ ids }: Run, { shuffle, tier }: PendingMoves, slot: number): number {
  return ticket(slot, ids[slot], shuffle, tier ? tier.values[slot] & (TIERS - 1) : 0);
}

function chooseTargets(run: Run, targets: Int32Array, rows: number, purpose: number, rules: MoveRules): void {
  const { bytes, agents } = run;
  for (let slot = 0; slot < rows; slot++) {
    targets[slot] = NOWHERE;
    if (!isDue(run, slot)) continue;
    const cell = run.cells[slot];
    giveTurn(run, slot, purpose);
    const target = stepFrom(run, cell, wayOf(rules.choose(agents[slot])));
    const byte = bytes[target];
    if (target === cell || byte & Bit.Wall) continue;
    // A second claim makes it contested.
    bytes[target] = byte | Bit.Claimed | ((byte & Bit.Claimed) << 1);
    targets[slot] = target;
  }
}

/** Makes the moves that touch no other and lead to none of the `sensitive` bits. Lists the slots of the rest. */
function moveEarly(run: Run, moves: PendingMoves, rows: number, contested: Float64Array, sensitive: number): number {
  const { cells, occupants, bytes } = run;
  const { targets, origins, grazers } = moves;
  const obstacles = Bit.Occupied | Bit.Contested | sensitive;
  let count = 0;
  let grazerCount = 0;
  for (let slot = 0; slot < rows; slot++) {
    const target = targets[slot];
    origins[slot] = NOWHERE;
    if (target === NOWHERE) continue;
    const cell = cells[slot];
    const here = bytes[cell];
    const there = bytes[target];
    // The dead stand in the frame, which is wall.
    if ((there & obstacles) | (here & (Bit.Claimed | Bit.Wall))) {
      contested[count++] = slot;
      continue;
    }
    bytes[cell] = here & ~Bit.Tenants;
    bytes[target] = (there ^ Bit.Claimed) | (here & Bit.Tenants);
    occupants[target] = slot;
    cells[slot] = target;
    origins[slot] = cell;
    grazers[grazerCount] = slot;
    grazerCount += Number((there & Bit.Growth) !== 0);
  }
  moves.grazerCount = grazerCount;
  return count;
}

/** Drops the claims of the listed slots, and replaces each slot with its ticket, in order. */
function putInOrder(run: Run, moves: PendingMoves, list: Float64Array, count: number, tiers: number): void {
  for (let i = 0; i < count; i++) {
    const slot = list[i] | 0;
    run.bytes[moves.targets[slot]] &= ~(Bit.Claimed | Bit.Contested);
    list[i] = ticketOf(run, moves, slot);
  }
  sortSpread(list, count, tiers * TIER_SPAN);
}

function moveInOrder(
  run: Run,
  moves: PendingMoves,
  tickets: Float64Array,
  count: number,
  purpose: number,
  rules: MoveRules,
): void {
  const { late, targets } = moves;
  let next = 0;
  while (next < count || late.length) {
    const isLateFirst = late.length > 0 && (next === count || late[late.length - 1] < tickets[next]);
    moves.now = isLateFirst ? late.pop()! : tickets[next++];
    const slot = holder(moves.now);
    if (!isDue(run, slot)) continue;
    const target = targets[slot];
    const other = firstOn(run, target);
    giveTurn(run, slot, purpose);
    if (other === NOBODY) {
      relocate(run, slot, target);
      if (run.bytes[target] & Bit.Growth) rules.graze?.(run.agents[slot]);
    } else if (other !== slot) rules.meet?.(run.agents[slot], run.agents[other]);
  }
}

function grazeLate(run: Run, { origins, grazers, grazerCount }: PendingMoves, purpose: number, rules: MoveRules): void {
  for (let i = 0; i < grazerCount; i++) {
    const slot = grazers[i];
    if (!(run.bytes[run.cells[slot]] & Bit.Growth) || origins[slot] === NOWHERE) continue;
    giveTurn(run, slot, purpose);
    rules.graze!(run.agents[slot]);
  }
}

/** Call this before looking at a cell or changing it. It takes back the early moves that touched it and are not due. */
export function settle(run: Run, cell: number): void {
  if (run.moves) takeBackAround(run, run.moves, cell);
}

function takeBackAround(run: Run, moves: PendingMoves, cell: number): void {
  if (moves.now === 0) return;
  for (let way = 0; way < 5; way++) {
    const near = stepFrom(run, cell, way);
    const slot = firstOn(run, near);
    if (slot !== NOBODY && (near === cell || originOf(moves, slot) === cell)) takeBack(run, moves, slot);
  }
}

/** Call this before looking at where an agent is, or changing anything about it. */
export function settleAgent(run: Run, slot: number): void {
  if (run.moves) takeBack(run, run.moves, slot);
}

function originOf({ origins, rows }: PendingMoves, slot: number): number {
  return slot < rows ? origins[slot] : NOWHERE;
}

function takeBack(run: Run, moves: PendingMoves, slot: number): void {
  const { origins, late } = moves;
  const origin = originOf(moves, slot);
  if (moves.now === 0 || origin === NOWHERE) return;
  const due = ticketOf(run, moves, slot);
  if (due < moves.now) return;
  relocate(run, slot, origin);
  origins[slot] = NOWHERE;
  late.splice(countLeading(late.length, (index) => late[index] > due), 0, due);
}
