// A crowd that shares cells, and walks straight ahead.
import type { Agent } from "./agent.ts";
import { Bit } from "./board.ts";
import { COMPASS, type Direction } from "./constants.ts";
import { fail } from "./errors.ts";
import { Flag } from "./flag.ts";
import { hoistBytes, hoistInts, hoistList } from "./hoist.ts";
import { drawMarks } from "./occupancy.ts";
import { doPostponed, isConverted, pass, rowsToVisit } from "./passes.ts";
import { GONE } from "./population.ts";
import { positionOf, takeApart } from "./questions.ts";
import type { Run } from "./run.ts";
import { FIRST_DIRECTION, NOWHERE } from "./sentinels.ts";
import { beginTurn, turn } from "./turn.ts";

/** What `grid.walkTogether` needs to know of the rules. Both are called for everyone in order of id, before any walk. */
export interface WalkRules<Member extends Agent = Agent> {
  /** The number of cells to walk, from 0 to 15. */
  pace(this: void, agent: Member): number;
  /** The direction to face, after that. */
  face?(this: void, agent: Member): Direction;
}

const PACES = Array.from({ length: 16 }, (_, pace) => pace);

export function walkTogether(run: Run, rules: WalkRules): void {
  if (!run.isShared || !run.hasFacing || run.wraps) {
    fail("walkTogether", 'walkTogether needs a world with shared: true, facing: true and edges: "walls"');
  }
  const rows = rowsToVisit(run);
  if (run.sparePaces.length < rows) run.sparePaces = new Int32Array(run.ids.length);
  if (rows === 0) return;
  if (run.hasStaleMarks) drawMarks(run);
  run.isChoosing = Flag.Yes;
  pass(run, (purpose) => choosePaces(run, rows, purpose, rules));
  run.isChoosing = Flag.No;
  doPostponed(run);
  walk(run, rows);
  run.isIndexed = Flag.No;
  drawMarks(run);
}

function choosePaces(run: Run, rows: number, purpose: number, rules: WalkRules): void {
  const pacing = takeApart(rules.pace, PACES);
  const facing = rules.face && takeApart(rules.face, COMPASS);
  const { call: choosePace, count } = pacing;
  const agents = hoistList(run.agents);
  const ids = hoistInts(run.ids);
  const ways = hoistInts(run.ways);
  const paces = hoistInts(run.sparePaces);
  for (let slot = 0; slot < rows; slot++) {
    const agent = agents[slot];
    if (agent === GONE || isConverted(run, slot)) {
      paces[slot] = 0;
      continue;
    }
    beginTurn(slot, ids[slot], purpose);
    turn.method = pacing.method;
    paces[slot] = positionOf(choosePace(agent), 0, count, pacing);
    if (facing === undefined) continue;
    turn.method = facing.method;
    ways[slot] = positionOf(facing.call(agent), FIRST_DIRECTION, facing.count, facing);
  }
}

function walk(run: Run, rows: number): void {
  const cells = hoistInts(run.cells);
  const ways = hoistInts(run.ways);
  const offsets = hoistInts(run.offsets);
  const paces = hoistInts(run.sparePaces);
  const bytes = hoistBytes(run.bytes);
  for (let slot = 0; slot < rows; slot++) {
    let cell = cells[slot];
    if (cell === NOWHERE) continue;
    const offset = offsets[ways[slot]];
    bytes[cell] &= ~Bit.Tenants;
    // Whether there is a wall ahead is a toss-up, so it is masked in rather than branched on.
    for (let pace = paces[slot]; pace > 0; pace--) {
      cell = (cell + (offset & ((bytes[(cell + offset) | 0] & Bit.Wall) - 1))) | 0;
    }
    cells[slot] = cell;
  }
}
