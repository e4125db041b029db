import { FIRST_DIRECTION } from "../../core/constants.ts";
import { choice } from "../../core/errors.ts";
import { sow, wrap } from "../../core/grid.ts";
import { bear, kill } from "../../core/life.ts";
import { block, makeMoves, MoveTrait, occupantOf } from "../../core/moves.ts";
import { settings } from "../../core/options.ts";
import { relocate, speciesAt } from "../../core/population.ts";
import { random } from "../../core/random.ts";
import { ask, type Run, tell } from "../../core/run.ts";
import type { Snapshot } from "../../core/snapshot.ts";
import { beginTurn, meeting, Purpose, turn } from "../../core/turn.ts";
import { winsToss } from "../attack.ts";
import { FIRST_FOOD_TYPE, FIRST_SPEED, Trait } from "./constants.ts";
import type { ZooCritter } from "./critter.ts";

type ZooRun = Run<ZooCritter>;

const enum Occasion {
  Mate,
  Eat,
  Win,
  Death,
  Diet,
}

export function landscape(run: Run): void {
  sow(run, settings(run).grass);
}

/** Everyone chooses; the fast move, then the medium, then the slow; the hungry starve; grass regrows. */
export function advance(run: ZooRun): void {
  const { starvation, regrowth } = settings(run), worstHunger = choose(run);
  makeMoves(run, move, graze);
  const hunger = run.traits[Trait.Hunger];
  for (let slot = 0; worstHunger >= starvation && slot < run.length; slot++) {
    if (hunger[slot] >= starvation && run.cells[slot]) die(run, slot, "starved", slot);
  }
  sow(run, regrowth);
}

function choose(run: ZooRun): number {
  const { length, agents, ids, cells, traits } = run;
  const targets = traits[MoveTrait.Target], speeds = traits[MoveTrait.Tier], hunger = traits[Trait.Hunger];
  let worstHunger = 0;
  for (let slot = 0; slot < length; slot++) {
    const cell = cells[slot], critter = agents[slot];
    if (!cell) continue;
    beginTurn(slot, ids[slot], Purpose.Choose);
    turn.method = "getMove";
    const target = wrap(run, cell, choice(critter.getMove(), FIRST_DIRECTION, 5));
    targets[slot] = target === cell ? 0 : target;
    speeds[slot] = speedOf(critter);
    worstHunger = Math.max(worstHunger, ++hunger[slot]);
  }
  return worstHunger;
}

function speedOf(critter: ZooCritter): number {
  turn.method = "getSpeed";
  return choice(critter.getSpeed(), FIRST_SPEED, 3);
}

function move(run: ZooRun, mover: number, target: number): void {
  const other = run.occupants[target] - 1;
  if (other < 0) {
    relocate(run, mover, target);
    if (run.ground[target]) graze(run, mover);
  } else if (run.kinds[other] === run.kinds[mover]) mate(run, mover, other);
  else {
    const speeds = run.traits[MoveTrait.Tier], slowerBy = speeds[mover] - speeds[other];
    const won = slowerBy ? slowerBy > 0 : winsToss(run.ids[mover]), winner = won ? mover : other;
    die(run, won ? other : mover, "fight", mover, winner);
    if (won) relocate(run, mover, target);
    hook(run, winner, "onWin", mover, Occasion.Win);
    if (eatsMeat(run, winner, mover)) eat(run, winner, mover);
    else if (won && run.ground[target]) eatGrass(run, mover);
  }
}

function graze(run: ZooRun, slot: number): void {
  if (!eatsMeat(run, slot, slot)) eatGrass(run, slot);
}

function eatsMeat(run: ZooRun, slot: number, mover: number): number {
  const critter = ask(run, slot, "getFoodType", meeting(run.ids[mover], Occasion.Diet));
  return choice(critter.getFoodType(), FIRST_FOOD_TYPE, 2);
}

function eatGrass(run: ZooRun, slot: number): void {
  run.ground[run.cells[slot]] = 0;
  eat(run, slot, slot);
}

function eat(run: ZooRun, slot: number, mover: number): void {
  run.traits[Trait.Hunger][slot] = 0;
  hook(run, slot, "onEat", mover, Occasion.Eat);
}

function die(run: ZooRun, slot: number, cause: string, mover: number, killer?: number): void {
  hook(run, slot, "onDeath", mover, Occasion.Death);
  kill(run, slot, cause, killer);
}

function mate(run: ZooRun, mover: number, partner: number): void {
  const mated = run.traits[Trait.Mated];
  if (mated[mover] || mated[partner]) return;
  const free = [0, 1, 2, 3].map((way) => wrap(run, run.cells[mover], way)).filter((cell) => occupantOf(run, cell) < 0);
  if (!free.length) return;
  mated[mover] = mated[partner] = 1;
  beginTurn(mover, run.ids[mover], Purpose.Luck);
  const nest = random.pick(free);
  block(run, nest);
  const baby = bear(run, speciesAt(run, mover), nest);
  // The baby may have to defend itself before its first turn.
  run.traits[MoveTrait.Tier][baby] = speedOf(run.agents[baby]);
  hook(run, mover, "onMate", mover, Occasion.Mate, run.agents[partner]);
  hook(run, partner, "onMate", mover, Occasion.Mate, run.agents[mover]);
}

function hook(run: ZooRun, slot: number, name: string, mover: number, occasion: Occasion, other?: ZooCritter): void {
  if (run.watched) tell(run, slot, name, meeting(run.ids[mover], occasion), other);
}

export function describe({ traits }: Run, slot: number, snapshot: Snapshot): void {
  snapshot.hunger = traits[Trait.Hunger][slot];
  snapshot.mated = traits[Trait.Mated][slot] > 0;
}
