// A crowd that shares cells, and walks straight ahead.
import type { Agent } from "./agent.ts";
import { Bit } from "./board.ts";
import { COMPASS, type Direction } from "./constants.ts";
import { fail } from "./errors.ts";
import { Flag } from "./flag.ts";
import { hoistBytes, hoistInts } from "./hoist.ts";
import { drawMarks } from "./occupancy.ts";
import { doPostponed, pass, rowsToVisit } from "./passes.ts";
import { takePoll } from "./polls.ts";
import { takeApart } from "./questions.ts";
import type { Run } from "./run.ts";
import { NOWHERE } from "./sentinels.ts";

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
  takePoll(run, {
    rows,
    purpose,
    first: takeApart(rules.pace, PACES),
    firstAnswers: run.sparePaces,
    absent: 0,
    second: rules.face && takeApart(rules.face, COMPASS),
    secondAnswers: run.ways,
    counts: undefined,
  });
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
