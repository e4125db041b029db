import { type Grid, question } from "../../core/public/mod.ts";
import { Action, Neighbor } from "./constants.ts";
import type { KingdomCritter } from "./critter.ts";
import { info } from "./info.ts";

/** `hopStep` is the step of a critter's last successful hop, or 0. */
export type KingdomTrait = "hopStep" | "infections";

/** The kingdom's grid. */
export type KingdomGrid = Grid<KingdomCritter, "infection", KingdomTrait, KingdomRules>;

/** The kingdom's rules that a variation can replace. */
export interface KingdomRules {
  /** Whether an attempt to infect a critter of another species works. */
  infects(grid: KingdomGrid, critter: KingdomCritter, target: KingdomCritter): boolean;
}

const ACTIONS = Object.values(Action);

const askForMove = question("getMove", ACTIONS, (critter: KingdomCritter) => critter.getMove(info));

/** Critters take whole turns in random order, each seeing the moves made before it. */
export function step(grid: KingdomGrid): void {
  grid.inRandomOrder((critter) => takeTurn(grid, critter));
}

function takeTurn(grid: KingdomGrid, critter: KingdomCritter): void {
  switch (askForMove(critter)) {
    case Action.HOP:
      return hop(grid, critter);
    case Action.LEFT:
      return grid.turn(critter, -1);
    case Action.RIGHT:
      return grid.turn(critter, 1);
    case Action.INFECT:
      return infect(grid, critter);
  }
}

function hop(grid: KingdomGrid, critter: KingdomCritter): void {
  if (grid.advance(critter)) grid.traits.hopStep.set(critter, grid.steps);
}

/** Replaces a stranger in front with a new critter of the infector's species, which faces the same way. */
function infect(grid: KingdomGrid, critter: KingdomCritter): void {
  if (info.getFront() !== Neighbor.OTHER) return;
  const front = grid.ahead(critter)!;
  const target = grid.at(front)!;
  if (!grid.rules.infects(grid, critter, target)) return;
  const facing = grid.facingOf(target);
  grid.traits.infections.add(critter, 1);
  grid.kill(target, "infected", critter);
  grid.spawn(grid.speciesOf(critter), front, { facing });
}

/** Never on one that hopped or was infected in this step; always right after a hop; otherwise by chance. */
export function infects(grid: KingdomGrid, critter: KingdomCritter, target: KingdomCritter): boolean {
  const { hopStep } = grid.traits;
  if (grid.isNew(target) || hopStep.get(target) === grid.steps) return false;
  const hasJustHopped = hopStep.get(critter) > 0 && hopStep.get(critter) === grid.steps - 1;
  return hasJustHopped || grid.luck(critter) < grid.options.infection;
}

/** Its traits are the rules' own business. */
export function describe(): object {
  return {};
}
