import { type Direction, FIRST_DIRECTION } from "../../core/constants.ts";
import { Bit } from "../../core/grid.ts";
import { slotOn } from "../../core/population.ts";
import { turn } from "../../core/turn.ts";
import { Neighbor, Trait } from "./constants.ts";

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

// A "side" counts quarter turns clockwise from the front of the critter whose turn it is.

function wayTo(side: number): number {
  return turn.run!.traits[Trait.Way][turn.slot] + side & 3;
}

function cellTo(side: number): number {
  return turn.run!.cells[turn.slot] + turn.run!.offsets[wayTo(side)];
}

function neighbor(side: number): Neighbor {
  const run = turn.run!, cell = cellTo(side), ground = run.ground[cell];
  // The constants are in the order of a bare, a walled and an occupied ground byte.
  const isStranger = ground === Bit.Occupied && run.kinds[run.occupants[cell]] !== run.kinds[turn.slot];
  return Neighbor.EMPTY + ground + +isStranger as Neighbor;
}

function facing(side: number): Direction {
  const slot = slotOn(turn.run!, cellTo(side));
  return FIRST_DIRECTION + (slot < 0 ? 0 : turn.run!.traits[Trait.Way][slot]) as Direction;
}

function threat(side: number): boolean {
  return neighbor(side) === Neighbor.OTHER && (facing(side) & 3) === wayTo(side + 2);
}

export const info: KingdomInfo = /* @__PURE__ */ Object.freeze<KingdomInfo>({
  getFront: () => neighbor(0),
  getRight: () => neighbor(1),
  getBack: () => neighbor(2),
  getLeft: () => neighbor(3),
  getDirection: () => FIRST_DIRECTION + wayTo(0) as Direction,
  getFrontDirection: () => facing(0),
  getRightDirection: () => facing(1),
  getBackDirection: () => facing(2),
  getLeftDirection: () => facing(3),
  frontThreat: () => threat(0),
  rightThreat: () => threat(1),
  backThreat: () => threat(2),
  leftThreat: () => threat(3),
  getInfectCount: () => turn.run!.traits[Trait.Infections][turn.slot],
});
