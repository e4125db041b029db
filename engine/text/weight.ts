// A seek runs in slices, but building a world, one step, and one step's inputs are each a task that cannot be
// interrupted. Their work is estimated here in units of one agent's turn.
import { MAX_SIDE } from "../core/mod.ts";
import type { RunRecord, WorldProfile } from "../mod.ts";

/** Some three times the work of a world of 100,000 agents. */
const HEAVY_WORK = 600_000;
const WORK = { cell: 0.1, building: 20, cellInSight: 0.05, input: 5, cellForAdding: 0.01 };

/** Whether a single task of this replay could keep a page from answering for a noticeable time. */
export function isHeavy({ options, inputs }: RunRecord, profile: WorldProfile): boolean {
  const settings = options as Record<string, unknown>;
  const cells = areaOf(options, profile);
  let agents = startingAgents(options, profile, cells);
  let sight = amount(settings.sight);
  const stepWork = (): number => cells * WORK.cell + agents * (1 + sight * WORK.cellInSight);

  let work = stepWork() + amount(settings.buildings) * WORK.building;
  let step = 0;
  for (const input of inputs) {
    if (work > HEAVY_WORK) return true;
    if (input[0] !== step) work = stepWork();
    step = input[0];
    work += WORK.input;
    if (input[1] === "add" || input[1] === "place") {
      const count = input[1] === "add" ? amount(input[3]) : 1;
      agents += count;
      work += count + (input[1] === "add" ? cells * WORK.cellForAdding : 0);
    }
    if (input[1] === "clear") work += agents;
    if (input[1] === "setOption" && input[2] === "sight") sight = Math.max(sight, amount(input[3]));
  }
  return Math.max(work, stepWork()) > HEAVY_WORK;
}

function areaOf({ map, width, height }: RunRecord["options"], profile: WorldProfile): number {
  if (map) return `${map}`.length;
  return amount(width ?? profile.width, MAX_SIDE) * amount(height ?? profile.height, MAX_SIDE);
}

function startingAgents({ populations, place }: RunRecord["options"], profile: WorldProfile, cells: number): number {
  const scale = populations ? 1 : cells / profile.width / profile.height;
  const counts = Object.values(populations ?? profile.populations);
  return amount(place?.length) + scale * counts.reduce((sum, count) => sum + amount(count), 0);
}

/** A record's numbers are not checked yet. What is no amount will be refused, at no cost. */
function amount(value: unknown, max = Infinity): number {
  return typeof value === "number" && value > 0 && value <= max ? value : 0;
}
