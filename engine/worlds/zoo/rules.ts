import { COMPASS, currentGrid, Direction, type Grid, question } from "../../core/public/mod.ts";
import { winsToss } from "../toss.ts";
import { FoodType, Speed } from "./constants.ts";
import type { ZooCritter } from "./critter.ts";

export type ZooOption = "grass" | "regrowth" | "starvation";
/** A critter's slowness is 0 if it is fast in this step, 1 if medium and 2 if slow. */
export type ZooTrait = "slowness" | "hunger" | "mated";

/** The zoo's grid. */
export type ZooGrid = Grid<ZooCritter, ZooOption, ZooTrait, ZooRules>;

/** The zoo's rules that a variation can replace. */
export interface ZooRules {
  /** Whether a critter that moves to a stranger's cell wins the fight. */
  moverWins(grid: ZooGrid, mover: ZooCritter, other: ZooCritter): boolean;
  /** What happens when a critter moves to the cell of one of its own species. */
  mate(grid: ZooGrid, mover: ZooCritter, partner: ZooCritter): void;
  /** What a meal does. */
  eat(grid: ZooGrid, critter: ZooCritter): void;
}

const MOVES = Object.values(Direction);
const SPEEDS = Object.values(Speed);
const FOOD_TYPES = Object.values(FoodType);

const askForMove = question("getMove", MOVES, (critter: ZooCritter) => critter.getMove());
const askForSpeed = question("getSpeed", SPEEDS, (critter: ZooCritter) => critter.getSpeed());

export function landscape(grid: ZooGrid): void {
  grid.sow(grid.options.grass);
}

/** Everyone chooses, and grows hungrier; the fast move, then the medium, then the slow; the hungry starve; grass regrows. */
export function step(grid: ZooGrid): void {
  grid.moveTogether({
    choose: askForMove,
    rank: askForSpeed,
    order: "slowness",
    count: "hunger",
    meet: (mover, other) => meet(grid, mover, other),
    graze: (mover) => graze(grid, mover),
  });
  grid.traits.hunger.eachBetween(grid.options.starvation, Infinity, (critter) => die(grid, critter, "starved"));
  grid.sow(grid.options.regrowth);
}

/** A baby may have to defend itself before its first turn. */
export function born(grid: ZooGrid, critter: ZooCritter): void {
  if (grid.isStepping) grid.traits.slowness.set(critter, SPEEDS.indexOf(askForSpeed(critter)));
}

function meet(grid: ZooGrid, mover: ZooCritter, other: ZooCritter): void {
  if (grid.speciesOf(mover) === grid.speciesOf(other)) grid.rules.mate(grid, mover, other);
  else fight(grid, mover, other);
}

/** The loser dies, and the winner holds the cell. A winner that eats meat eats; a mover that does not may graze. */
function fight(grid: ZooGrid, mover: ZooCritter, other: ZooCritter): void {
  const cell = grid.cellOf(other);
  const winner = grid.rules.moverWins(grid, mover, other) ? mover : other;
  const loser = winner === mover ? other : mover;
  grid.reportFight(winner, loser, speedOf(grid, winner), speedOf(grid, loser));
  die(grid, loser, "fight", winner);
  grid.move(winner, cell);
  grid.call(winner, "onWin");
  if (eatsMeat(grid, winner)) grid.rules.eat(grid, winner);
  else if (winner === mover && grid.ground(cell) === "grass") eatGrass(grid, mover);
}

/** The slower wins, and equal speeds toss a coin. */
export function moverWins(grid: ZooGrid, mover: ZooCritter, other: ZooCritter): boolean {
  const slowerBy = grid.traits.slowness.get(mover) - grid.traits.slowness.get(other);
  return slowerBy === 0 ? winsToss(grid, mover) : slowerBy > 0;
}

function speedOf(grid: ZooGrid, critter: ZooCritter): Speed {
  return SPEEDS[grid.traits.slowness.get(critter)];
}

/** If neither has mated, and there is room beside the mover, they have their one baby. */
export function mate(grid: ZooGrid, mover: ZooCritter, partner: ZooCritter): void {
  const { mated } = grid.traits;
  if (mated.get(mover) || mated.get(partner)) return;
  const beside = COMPASS.map((direction) => grid.next(grid.cellOf(mover), direction));
  const free = beside.filter((cell) => cell !== undefined).filter((cell) => grid.isFree(cell));
  if (free.length === 0) return;
  mated.set(mover, 1);
  mated.set(partner, 1);
  grid.spawn(grid.speciesOf(mover), free[Math.floor(grid.luck(mover) * free.length)]);
  grid.call(mover, "onMate", partner);
  grid.call(partner, "onMate", mover);
}

function graze(grid: ZooGrid, critter: ZooCritter): void {
  if (!eatsMeat(grid, critter)) eatGrass(grid, critter);
}

function eatsMeat(grid: ZooGrid, critter: ZooCritter): boolean {
  return grid.ask(critter, "getFoodType", FOOD_TYPES) === FoodType.MEAT;
}

function eatGrass(grid: ZooGrid, critter: ZooCritter): void {
  grid.setGround(grid.cellOf(critter), "open");
  grid.rules.eat(grid, critter);
}

export function eat(grid: ZooGrid, critter: ZooCritter): void {
  grid.traits.hunger.set(critter, 0);
  grid.reportMeal(critter);
  grid.call(critter, "onEat");
}

function die(grid: ZooGrid, critter: ZooCritter, cause: string, killer?: ZooCritter): void {
  grid.call(critter, "onDeath");
  grid.kill(critter, cause, killer);
}

/** Ends the life of the critter whose turn it is, before the moves or else with the step: Java's `suicide()`. */
export function giveUp(): void {
  const grid = currentGrid<ZooGrid>();
  const critter = grid?.current;
  if (critter) grid.postpone(critter, () => die(grid, critter, "suicide"));
}

export function describe(grid: ZooGrid, critter: ZooCritter): object {
  return { hunger: grid.traits.hunger.get(critter), mated: grid.traits.mated.get(critter) > 0 };
}
