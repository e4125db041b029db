// A crowd that shares cells, and walks straight ahead.
import type { Agent } from "./agent.ts";
import { Bit } from "./board.ts";
import { isAmong } from "./directions.ts";
import { fail, whole } from "./errors.ts";
import { drawMarks } from "./occupancy.ts";
import { MAX_SIDE } from "./options.ts";
import { doPostponed, isDue, pass, rowsToVisit } from "./passes.ts";
import { giveTurn } from "./population.ts";
import type { Run } from "./run.ts";

export function walkTogether(run: Run, choosePace: (agent: Agent) => number): void {
  if (!run.isShared || !run.hasFacing || run.wraps) {
    fail("walkTogether", 'walkTogether needs a world with shared: true, facing: true and edges: "walls"');
  }
  const rows = rowsToVisit(run);
  if (run.sparePaces.length < rows) run.sparePaces = new Int32Array(run.ids.length);
  const paces = run.sparePaces;
  if (run.hasStaleMarks) drawMarks(run);
  pass(run, (purpose) => choosePaces(run, paces, rows, purpose, choosePace));
  doPostponed(run);
  walk(run, paces, rows);
  run.isIndexed = false;
  drawMarks(run);
}

function choosePaces(
  run: Run,
  paces: Int32Array,
  rows: number,
  purpose: number,
  choose: (agent: Agent) => number,
): void {
  for (let slot = 0; slot < rows; slot++) {
    paces[slot] = 0;
    if (!isDue(run, slot)) continue;
    giveTurn(run, slot, purpose);
    const pace = choose(run.agents[slot]);
    paces[slot] = isAmong(pace, 0, MAX_SIDE) ? pace : whole("pace", pace, 0, MAX_SIDE, "a pace");
  }
}

function walk({ cells, ways, bytes, offsets }: Run, paces: Int32Array, rows: number): void {
  for (let slot = 0; slot < rows; slot++) {
    let cell = cells[slot];
    // The dead stand in the frame.
    if (bytes[cell] & Bit.Wall) continue;
    const offset = offsets[ways[slot]];
    bytes[cell] &= ~Bit.Tenants;
    // Whether there is a wall ahead is a toss-up, so it is multiplied in rather than branched on.
    for (let pace = paces[slot]; pace > 0; pace--) {
      cell = (cell + offset * (~bytes[(cell + offset) | 0] & Bit.Wall)) | 0;
    }
    cells[slot] = cell;
  }
}
