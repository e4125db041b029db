import { Direction, question } from "../../core/public/mod.ts";
import { type Attack, ATTACKS, beats } from "../attack.ts";
import { winsToss } from "../toss.ts";
import type { ForageCritter } from "./critter.ts";
import type { ForageGrid } from "./grid.ts";

const MOVES = Object.values(Direction);
const YES_OR_NO = [true, false];

const askForMove = question("getMove", MOVES, (critter: ForageCritter) => critter.getMove());

export function landscape(grid: ForageGrid): void {
  grid.scatter(Math.round(grid.width * grid.height * grid.options.food));
}

/** Critters take whole turns in random order; then sleepers wake, babies are born, and food may fall. */
export function step(grid: ForageGrid): void {
  const { wakeStep, dueStep } = grid.traits;
  grid.moveOneByOne({
    noteGrowthAs: ".",
    busy: ["wakeStep", "dueStep"],
    choose: askForMove,
    meet: (mover, other) => meet(grid, mover, other),
    graze: (critter) => offerFood(grid, critter),
  });
  wakeStep.eachBetween(1, grid.steps, (sleeper) => wakeUp(grid, sleeper));
  dueStep.eachBetween(1, grid.steps, (parent) => giveBirth(grid, parent));
  if (grid.steps % grid.options.foodInterval === 0) grid.scatter(1);
}

/** Asleep or mating. */
function isBusy(grid: ForageGrid, critter: ForageCritter): boolean {
  return grid.traits.wakeStep.get(critter) > 0 || grid.traits.dueStep.get(critter) > 0;
}

function meet(grid: ForageGrid, mover: ForageCritter, other: ForageCritter): void {
  if (grid.speciesOf(mover) === grid.speciesOf(other)) grid.rules.mate(grid, mover, other);
  else fight(grid, mover, other);
}

/** A busy defender is asked for its attack too, but loses whatever it is. */
function fight(grid: ForageGrid, mover: ForageCritter, defender: ForageCritter): void {
  const cell = grid.cellOf(defender);
  const attack = grid.ask(mover, "fight", ATTACKS, grid.askForGlyph(defender));
  const defence = grid.ask(defender, "fight", ATTACKS, grid.askForGlyph(mover));
  if (isBusy(grid, defender) || grid.rules.attackerWins(grid, mover, attack, defence)) {
    grid.reportFight(mover, defender, attack, isBusy(grid, defender) ? "no defence" : defence);
    endFight(grid, mover, defender);
    grid.move(mover, cell);
  } else {
    grid.reportFight(defender, mover, defence, attack);
    endFight(grid, defender, mover);
  }
}

/** Equal attacks, two forfeits too, toss a coin. */
export function attackerWins(grid: ForageGrid, attacker: ForageCritter, attack: Attack, defence: Attack): boolean {
  return attack === defence ? winsToss(grid, attacker, grid.options.toss) : beats(attack, defence);
}

function endFight(grid: ForageGrid, winner: ForageCritter, loser: ForageCritter): void {
  grid.call(winner, "win");
  grid.call(loser, "lose");
  grid.award(grid.speciesOf(winner), 1);
  if (grid.traits.dueStep.get(loser) > 0) endMating(grid, partnerOf(grid, loser));
  grid.kill(loser, "fight", winner);
}

function offerFood(grid: ForageGrid, critter: ForageCritter): void {
  if (!grid.ask(critter, "eat", YES_OR_NO)) return;
  grid.setGround(grid.cellOf(critter), "open");
  grid.award(grid.speciesOf(critter), 1);
  grid.reportMeal(critter);
  const sleep = grid.rules.sleepAfterMeal(grid, critter);
  if (sleep === 0) return;
  grid.traits.wakeStep.set(critter, grid.steps + sleep - 1);
  grid.call(critter, "sleep");
}

export function sleepAfterMeal(grid: ForageGrid, critter: ForageCritter): number {
  // Its first lucky number may have gone on a fight for this cell.
  return 1 + Math.floor(grid.luck(critter, 1) * grid.options.longestSleep);
}

function wakeUp(grid: ForageGrid, sleeper: ForageCritter): void {
  grid.traits.wakeStep.set(sleeper, 0);
  grid.call(sleeper, "wakeup");
}

/** Each critter mates once in its life. */
export function mate(grid: ForageGrid, mover: ForageCritter, other: ForageCritter): void {
  if (grid.traits.mated.get(mover) || grid.traits.mated.get(other)) return;
  beginMating(grid, mover, other);
  beginMating(grid, other, mover);
  grid.call(mover, "mate");
  grid.call(other, "mate");
}

function beginMating(grid: ForageGrid, critter: ForageCritter, partner: ForageCritter): void {
  grid.traits.mated.set(critter, 1);
  grid.traits.partner.set(critter, grid.idOf(partner));
  grid.traits.dueStep.set(critter, grid.steps + grid.options.matingSteps - 1);
}

/** Undefined only if a variation's own rules have killed it. */
function partnerOf(grid: ForageGrid, critter: ForageCritter): ForageCritter | undefined {
  return grid.withId(grid.traits.partner.get(critter));
}

function giveBirth(grid: ForageGrid, parent: ForageCritter): void {
  const partner = partnerOf(grid, parent);
  const cell = partner && grid.birthplace(parent, partner);
  if (cell) grid.spawn(grid.speciesOf(parent), cell);
  endMating(grid, parent);
  endMating(grid, partner);
}

function endMating(grid: ForageGrid, critter: ForageCritter | undefined): void {
  if (!critter) return;
  grid.traits.dueStep.set(critter, 0);
  grid.call(critter, "mateEnd");
}

export function reset(grid: ForageGrid): void {
  grid.each((critter) => grid.call(critter, "reset"));
}

export function describe(grid: ForageGrid, critter: ForageCritter): object {
  const { wakeStep, dueStep, mated } = grid.traits;
  return { asleep: wakeStep.get(critter) > 0, mating: dueStep.get(critter) > 0, mated: mated.get(critter) > 0 };
}
