// Going through the agents, and giving each its turn.
import type { Agent } from "./agent.ts";
import { Flag } from "./flag.ts";
import { hoistInts, hoistList } from "./hoist.ts";
import { interrupting } from "./hosting.ts";
import { borrowTickets, holder, nextPass, nextShuffle, sortSpread, ticket, TIER_SPAN } from "./order.ts";
import { type Column, giveTurn, GONE, livingSlot } from "./population.ts";
import type { Run } from "./run.ts";
import { NOBODY, NOWHERE } from "./sentinels.ts";
import { beginTurn, turn } from "./turn.ts";

/** The rows that a pass covers. Those born in a step first act in the next. */
export function rowsToVisit(run: Run): number {
  return run.isStepping ? run.veterans : run.length;
}

/** Whether the agent in one of those rows is still the one that began the step there. */
export function isDue(run: Run, slot: number): boolean {
  return run.agents[slot] !== GONE && !isConverted(run, slot);
}

/** Whether the agent in a slot has taken another's place in this step. */
export function isConverted(run: Run, slot: number): boolean {
  return run.hasConverts === Flag.Yes && run.converts.has(slot);
}

/** Does a pass, which is handed the purpose of its agents' draws. */
export function pass(run: Run, work: (purpose: number) => void): void {
  interrupting(run, () => {
    turn.method = "";
    work(nextPass(run));
  });
}

export function visitById(run: Run, visit: (agent: Agent) => void): void {
  pass(run, (purpose) => {
    const rows = rowsToVisit(run);
    for (let slot = 0; slot < rows; slot++) {
      if (!isDue(run, slot)) continue;
      giveTurn(run, slot, purpose);
      visit(run.agents[slot]);
    }
  });
}

/** As `visitById`, for those whose trait is in a range when their turn comes. */
export function visitWithTrait(run: Run, trait: Column, min: number, max: number, visit: (agent: Agent) => void): void {
  pass(run, (purpose) => {
    const rows = rowsToVisit(run);
    let slot = findInRange(trait.values, 0, rows, min, max);
    for (; slot < rows; slot = findInRange(trait.values, slot + 1, rows, min, max)) {
      if (!isDue(run, slot)) continue;
      giveTurn(run, slot, purpose);
      visit(run.agents[slot]);
    }
  });
}

function findInRange(values: Int32Array, start: number, end: number, min: number, max: number): number {
  let index = start;
  while (index < end && (values[index] < min || values[index] > max)) index++;
  return index;
}

/** Does what the rules have put off, for those who are still alive. What that puts off waits for the next time. */
export function doPostponed(run: Run): void {
  if (run.postponed.length === 0) return;
  pass(run, (purpose) => {
    for (const [agent, deed] of run.postponed.splice(0)) {
      const slot = livingSlot(run, agent);
      if (slot === NOBODY) continue;
      giveTurn(run, slot, purpose);
      deed();
    }
  });
}

const FETCH_AHEAD = 32;
/** About so many agents. */
const FITS_THE_CACHE = 4096;

export function visitInRandomOrder(run: Run, visit: (agent: Agent) => void): void {
  pass(run, (purpose) => {
    const tickets = borrowTickets(run, rowsToVisit(run));
    const count = shuffle(run, tickets);
    for (let first = 0; first < count; first += FETCH_AHEAD) {
      const end = Math.min(count, first + FETCH_AHEAD);
      if (count > FITS_THE_CACHE) fetchAhead(run, tickets, first, end);
      visitHolders(run, tickets, first, end, purpose, visit);
    }
    run.spareTickets = tickets;
  });
}

function visitHolders(
  run: Run,
  tickets: Float64Array,
  first: number,
  end: number,
  purpose: number,
  visit: (agent: Agent) => void,
): void {
  // A birth may replace the columns. The ids of those already there stay right.
  const agents = hoistList(run.agents);
  const ids = hoistInts(run.ids);
  for (let i = first; i < end; i++) {
    const slot = holder(tickets[i]);
    const agent = agents[slot];
    if (agent === GONE || isConverted(run, slot)) continue;
    beginTurn(slot, ids[slot], purpose);
    visit(agent);
  }
}

/** Fills in the tickets of the living, in order, and returns their number. */
function shuffle(run: Run, tickets: Float64Array): number {
  const { cells, ids } = run;
  const rows = rowsToVisit(run);
  const purpose = nextShuffle(run);
  let count = 0;
  for (let slot = 0; slot < rows; slot++) {
    tickets[count] = ticket(slot, ids[slot], purpose, 0);
    count += Number(cells[slot] !== NOWHERE);
  }
  sortSpread(tickets, count, TIER_SPAN);
  return count;
}

/** Writing what was fetched somewhere keeps the reads from being optimised away. */
const fetched = /* @__PURE__ */ new Int32Array(1);

/**
 * In a large world each turn would wait for memory. Touching the next few agents in one loop overlaps those waits,
 * which makes a meadow of 10,000 about 15% faster.
 */
function fetchAhead(run: Run, tickets: Float64Array, first: number, end: number): void {
  const { agents, cells, ids, breeds, traits, ways, bytes, row, hasFacing } = run;
  let sum = 0;
  for (let i = first; i < end; i++) {
    const slot = holder(tickets[i]);
    const cell = cells[slot];
    sum ^= bytes[cell] ^ bytes[cell + row] ^ ids[slot] ^ breeds[slot] ^ Number(typeof agents[slot] === "object");
    if (hasFacing) sum ^= ways[slot];
    for (let trait = 0; trait < traits.length; trait++) sum ^= traits[trait].values[slot];
  }
  fetched[0] = sum;
}
