import { type Agent, currentGrid, Direction, type Grid, turned } from "../../core/public/mod.ts";
import { Neighbor } from "./constants.ts";

/** What a critter can see in its turn. */
export interface KingdomInfo {
  /** What is in front of it. */
  getFront(): Neighbor;
  /** What is to its right. */
  getRight(): Neighbor;
  /** What is behind it. */
  getBack(): Neighbor;
  /** What is to its left. */
  getLeft(): Neighbor;
  /** The direction that it faces. */
  getDirection(): Direction;
  /** The direction that the critter in front faces, or `NORTH` if there is none. */
  getFrontDirection(): Direction;
  /** The same for the critter to its right. */
  getRightDirection(): Direction;
  /** The same for the critter behind it. */
  getBackDirection(): Direction;
  /** The same for the critter to its left. */
  getLeftDirection(): Direction;
  /** Whether a critter of another species is in front, and faces it. */
  frontThreat(): boolean;
  /** The same to its right. */
  rightThreat(): boolean;
  /** The same behind it. */
  backThreat(): boolean;
  /** The same to its left. */
  leftThreat(): boolean;
  /** How many critters it has infected. */
  getInfectCount(): number;
}

// A side counts quarter turns clockwise from the front of the critter whose turn it is.
const FRONT = 0;
const RIGHT = 1;
const BACK = 2;
const LEFT = 3;

type SensedGrid = Grid<Agent, never, "infections">;

const NEIGHBORS = [Neighbor.EMPTY, Neighbor.WALL, Neighbor.SAME, Neighbor.OTHER] as const;

function neighborOn(side: number): Neighbor {
  const grid = currentGrid<SensedGrid>()!;
  return grid.look(grid.current!, side, NEIGHBORS);
}

function ownFacing(): Direction {
  const grid = currentGrid<SensedGrid>()!;
  return grid.facingOf(grid.current!);
}

function facingOn(side: number): Direction {
  const grid = currentGrid<SensedGrid>()!;
  const cell = grid.ahead(grid.current!, side);
  const other = cell && grid.at(cell);
  return other ? grid.facingOf(other) : Direction.NORTH;
}

function isThreatOn(side: number): boolean {
  return neighborOn(side) === Neighbor.OTHER && facingOn(side) === turned(ownFacing(), side + BACK);
}

function ownInfections(): number {
  const grid = currentGrid<SensedGrid>()!;
  return grid.traits.infections.get(grid.current!);
}

/** Rivals share it, so none may leave anything on it, or on its methods. */
/*! @__NO_SIDE_EFFECTS__ */
function frozen(methods: KingdomInfo): KingdomInfo {
  Object.values(methods).forEach(Object.freeze);
  return Object.freeze(methods);
}

/** One object serves everyone, as it always answers for the critter whose turn it is. */
export const info: KingdomInfo = frozen({
  getFront: () => neighborOn(FRONT),
  getRight: () => neighborOn(RIGHT),
  getBack: () => neighborOn(BACK),
  getLeft: () => neighborOn(LEFT),
  getDirection: () => ownFacing(),
  getFrontDirection: () => facingOn(FRONT),
  getRightDirection: () => facingOn(RIGHT),
  getBackDirection: () => facingOn(BACK),
  getLeftDirection: () => facingOn(LEFT),
  frontThreat: () => isThreatOn(FRONT),
  rightThreat: () => isThreatOn(RIGHT),
  backThreat: () => isThreatOn(BACK),
  leftThreat: () => isThreatOn(LEFT),
  getInfectCount: () => ownInfections(),
});
