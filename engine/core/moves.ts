// Moves that everyone chooses before anyone makes them. Order matters only where moves touch, so the others are made
// early, all at once, and only the contested ones are sorted. If someone then looks at a cell that an early move has
// changed too soon, that move is taken back. The run is exactly the one that ordering everyone gives.
import type { Agent } from "./agent.ts";
import { Bit, stepFrom } from "./board.ts";
import type { Direction } from "./constants.ts";
import { MOVES, STAYING } from "./directions.ts";
import { fail } from "./errors.ts";
import { Flag } from "./flag.ts";
import { hoistBytes, hoistInts } from "./hoist.ts";
import { firstOn, relocate } from "./occupancy.ts";
import { borrowTickets, holder, nextPass, nextShuffle, sortSpread, ticket, TIER_SPAN } from "./order.ts";
import { doPostponed, isDue, pass, rowsToVisit } from "./passes.ts";
import { takePoll } from "./polls.ts";
import { type Column, countLeading, giveTurn, handOut } from "./population.ts";
import { takeApart, takeApartRanked } from "./questions.ts";
import { findTrait, type PendingMoves, type Run } from "./run.ts";
import { NOBODY, NOWHERE } from "./sentinels.ts";
import { turn } from "./turn.ts";

/** What `grid.moveTogether` needs to know of the rules. */
export interface MoveRules<Member extends Agent = Agent> {
  /** Called for everyone in order of id, before anyone moves. `CENTER`, or a wall in the way, means staying. */
  choose(this: void, agent: Member): Direction;
  /** Called in place of a move to a cell that someone holds. It may clear the way, and move the mover itself. */
  meet?(mover: Member, other: Member): void;
  /** Called after a move to an empty cell with grass or food. */
  graze?(mover: Member): void;
  /** The name of a trait from 0 to 3. Those with a lower value move first. */
  order?: string;
  /** A question that follows `choose`. The position of its answer among its answers goes into `order`. */
  rank?(this: void, agent: Member): unknown;
  /** The name of a trait that then grows by 1, such as hunger. */
  count?: string;
}

const TIERS = 4;

export function moveTogether(run: Run, rules: MoveRules): void {
  if (run.isShared || run.moves !== undefined) {
    fail("moveTogether", "moveTogether needs one agent to a cell, and no moves under way");
  }
  const rows = rowsToVisit(run);
  const tier = rules.order === undefined ? undefined : findTrait(run, "order", rules.order);
  if (rules.rank && !tier) fail("rank", "rank needs a trait as its order");
  if (rows === 0) return;
  const moves = beginMoves(run, rows, tier);
  pass(run, (purpose) => {
    run.isChoosing = Flag.Yes;
    chooseWays(run, moves, purpose, rules);
    run.isChoosing = Flag.No;
    turn.method = "";
    doPostponed(run);
    claimTargets(run, moves);
    const tickets = borrowTickets(run, rows);
    // Only quiet species cannot tell if grazing comes late.
    const grazesLate = !run.keepsLooks && rules.graze !== undefined;
    const contested = moveEarly(run, moves, tickets, rules.graze && !grazesLate ? Bit.Growth : 0);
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
  const grazers = new Int32Array(capacity);
  return { rows: 0, targets, grazers, grazerCount: 0, shuffle: 0, tier: undefined, now: 0, late: [] };
}

function ticketOf({ ids }: Run, { shuffle, tier }: PendingMoves, slot: number): number {
  return ticket(slot, ids[slot], shuffle, tier === undefined ? 0 : tier.values[slot] & (TIERS - 1));
}

/** Notes the way that everyone chooses in `targets`. */
function chooseWays(run: Run, moves: PendingMoves, purpose: number, rules: MoveRules): void {
  takePoll(run, {
    rows: moves.rows,
    purpose,
    first: takeApart(rules.choose, MOVES),
    firstAnswers: moves.targets,
    absent: STAYING,
    second: rules.rank && takeApartRanked(rules.rank, "rank"),
    secondAnswers: moves.tier?.values ?? moves.targets,
    counts: rules.count === undefined ? undefined : findTrait(run, "count", rules.count).values,
  });
}

/** Replaces each way with the cell that it leads to, and claims that. A loop of its own waits for no species' answer. */
function claimTargets(run: Run, moves: PendingMoves): void {
  const { rows } = moves;
  const cells = hoistInts(run.cells);
  const offsets = hoistInts(run.offsets);
  const bytes = hoistBytes(run.bytes);
  const targets = hoistInts(moves.targets);
  for (let slot = 0; slot < rows; slot++) {
    const cell = cells[slot];
    const way = targets[slot];
    let target = cell === NOWHERE ? cell : (cell + offsets[way]) | 0;
    let byte = bytes[target];
    if (byte & Bit.Wall) {
      target = run.wraps && cell !== NOWHERE ? stepFrom(run, cell, way) : cell;
      byte = bytes[target];
    }
    targets[slot] = target === cell ? NOWHERE : target;
    // A second claim makes it contested.
    if (target !== cell) bytes[target] = byte | Bit.Claimed | ((byte & Bit.Claimed) << 1);
  }
}

/** Makes the moves that touch no other and lead to none of the `sensitive` bits. Lists the slots of the rest. */
function moveEarly(run: Run, moves: PendingMoves, contested: Float64Array, sensitive: number): number {
  const { rows, grazers } = moves;
  const cells = hoistInts(run.cells);
  const occupants = hoistInts(run.occupants);
  const bytes = hoistBytes(run.bytes);
  const targets = hoistInts(moves.targets);
  const obstacles = Bit.Occupied | Bit.Contested | sensitive;
  let count = 0;
  let grazerCount = 0;
  for (let slot = 0; slot < rows; slot++) {
    const target = targets[slot];
    if (target === NOWHERE) continue;
    const cell = cells[slot];
    const here = bytes[cell];
    const there = bytes[target];
    if ((there & obstacles) | (here & Bit.Claimed)) {
      contested[count++] = slot;
      continue;
    }
    bytes[cell] = here & ~Bit.Tenants;
    bytes[target] = (there ^ Bit.Claimed) | (here & Bit.Tenants);
    occupants[target] = slot;
    cells[slot] = target;
    targets[slot] = wayBackTo(cell);
    if (there & Bit.Growth) grazers[grazerCount++] = slot;
  }
  moves.grazerCount = grazerCount;
  return count;
}

/** An early mover has no more use for its target, so that holds where it came from. The sign tells the two apart. */
function wayBackTo(origin: number): number {
  return -origin;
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
    } else if (other !== slot) rules.meet?.(run.agents[slot], handOut(run, other));
  }
}

function grazeLate(run: Run, moves: PendingMoves, purpose: number, rules: MoveRules): void {
  for (let i = 0; i < moves.grazerCount; i++) {
    const slot = moves.grazers[i];
    if (!(run.bytes[run.cells[slot]] & Bit.Growth) || originOf(moves, slot) === NOWHERE) continue;
    giveTurn(run, slot, purpose);
    rules.graze!(run.agents[slot]);
  }
}

/** Call this before looking at a cell or changing it. It takes back the early moves that touched it and are not due. */
export function settle(run: Run, cell: number): void {
  if (run.moves !== undefined) takeBackAround(run, run.moves, cell);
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
  if (run.moves !== undefined) takeBack(run, run.moves, slot);
}

/** Where an agent came from, if it has moved early. */
function originOf({ targets, rows }: PendingMoves, slot: number): number {
  return slot < rows && targets[slot] < 0 ? -targets[slot] : NOWHERE;
}

function takeBack(run: Run, moves: PendingMoves, slot: number): void {
  const { targets, late } = moves;
  const origin = originOf(moves, slot);
  if (moves.now === 0 || origin === NOWHERE) return;
  const due = ticketOf(run, moves, slot);
  if (due < moves.now) return;
  targets[slot] = run.cells[slot];
  relocate(run, slot, origin);
  late.splice(countLeading(late.length, (index) => late[index] > due), 0, due);
}
