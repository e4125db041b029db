import { FIRST_DIRECTION } from "../../core/constants.ts";
import type { Phase } from "../../core/description.ts";
import { choice, refuse } from "../../core/errors.ts";
import { Bit, drawCell, wrap } from "../../core/grid.ts";
import { bear, isFree, kill } from "../../core/life.ts";
import { fetchAhead, holder, orderEveryone } from "../../core/order.ts";
import { glyphAt, relocate, slotOf, slotOn, speciesAt } from "../../core/population.ts";
import { random, randomArgument } from "../../core/random.ts";
import { notify, prompt, type Run } from "../../core/run.ts";
import type { Snapshot } from "../../core/snapshot.ts";
import { beginTurn, drawBelow, Purpose, turn } from "../../core/turn.ts";
import { Attack, beats, checkAttack, winsToss } from "../attack.ts";
import { type ForageCritter, Trait } from "./critter.ts";

type ForageRun = Run<ForageCritter>;

const FOOD_SHARE = 0.05, FOOD_INTERVAL = 50, LONGEST_SLEEP = 40, MATING_STEPS = 20;

/** Critters take whole turns in random order; then sleepers wake, babies are born, and food may fall. */
export const phases: Phase<ForageCritter>[] = [takeTurns, endStep];

function takeTurns(run: ForageRun): void {
  const count = orderEveryone(run), { tickets, agents, ids, kinds, cells, ground, offsets, traits } = run;
  const wakeSteps = traits[Trait.WakeStep], dueSteps = traits[Trait.DueStep];
  agents[0], ids[0], kinds[0], ground[0], offsets[0]; // See "Warming" and "Twin calls" in `population.ts`.
  for (let i = 0; i < count; i++) {
    if (!(i & 31)) fetchAhead(run, i, count);
    const slot = holder(tickets[i]), cell = cells[slot];
    if (wakeSteps[slot] | dueSteps[slot] || !cell) continue;
    beginTurn(slot, ids[slot], Purpose.Choose);
    turn.method = "getMove";
    const critter = agents[slot], move = kinds[slot] & 1 ? critter.getMove() : agents[slot].getMove();
    const target = wrap(run, cell, choice(move, FIRST_DIRECTION, 5), ground, offsets);
    if (!(ground[target] & Bit.Occupied)) relocate(run, slot, target);
    else if (target !== cell) meet(run, slot, slotOn(run, target), target);
    if (ground[cells[slot]] & Bit.Growth) offerFood(run, slot);
  }
}

function meet(run: ForageRun, mover: number, other: number, target: number): void {
  if (run.kinds[mover] === run.kinds[other]) return mate(run, mover, other);
  const [wakeSteps, dueSteps] = run.traits;
  const attack = attackOf(run, mover, other, mover), defence = attackOf(run, other, mover, mover);
  const won = wakeSteps[other] || dueSteps[other] ||
    (attack === defence ? winsToss(run.ids[mover]) : beats(attack, defence));
  const winner = won ? mover : other, loser = won ? other : mover;
  notify(run, winner, "win", mover)?.win();
  notify(run, loser, "lose", mover)?.lose();
  speciesAt(run, winner).points++;
  if (dueSteps[loser]) endMating(run, partnerOf(run, loser), mover);
  kill(run, loser, "fight", winner);
  if (won) relocate(run, mover, target);
}

function attackOf(run: ForageRun, fighter: number, other: number, mover: number): Attack {
  return checkAttack(prompt(run, fighter, "fight", mover).fight(glyphAt(run, other)));
}

function offerFood(run: ForageRun, slot: number): void {
  const eats = prompt(run, slot, "eat", slot).eat();
  if (eats !== !!eats) refuse("its result", "true or false", eats);
  if (!eats) return;
  run.ground[run.cells[slot]] &= ~Bit.Growth;
  speciesAt(run, slot).points++;
  beginTurn(slot, run.ids[slot], Purpose.Luck + 1);
  run.traits[Trait.WakeStep][slot] = run.step + drawBelow(LONGEST_SLEEP);
  notify(run, slot, "sleep", slot)?.sleep();
}

function mate(run: ForageRun, mover: number, other: number): void {
  const [, dueSteps, partners] = run.traits;
  if (partners[mover] || partners[other]) return;
  partners[mover] = run.ids[other] + 1;
  partners[other] = run.ids[mover] + 1;
  dueSteps[mover] = dueSteps[other] = run.step + MATING_STEPS - 1;
  notify(run, mover, "mate", mover)?.mate();
  notify(run, other, "mate", mover)?.mate();
}

function partnerOf(run: Run, slot: number): number {
  return slotOf(run, run.traits[Trait.Partner][slot] - 1);
}

function endMating(run: ForageRun, slot: number, cause: number): void {
  run.traits[Trait.DueStep][slot] = 0;
  notify(run, slot, "mateEnd", cause)?.mateEnd();
}

function endStep(run: ForageRun): void {
  const { length, step, cells, traits: [wakeSteps, dueSteps] } = run;
  for (let slot = 0; slot < length; slot++) {
    if (wakeSteps[slot] !== step || !cells[slot]) continue;
    wakeSteps[slot] = 0;
    notify(run, slot, "wakeup", slot)?.wakeup();
  }
  for (let slot = -1; (slot = dueSteps.indexOf(step, slot + 1)) >= 0;) {
    // A birth may have replaced the columns, so look again.
    if (cells[slot] && run.traits[Trait.DueStep][slot]) giveBirth(run, slot, partnerOf(run, slot));
  }
  if (step % FOOD_INTERVAL === 0) dropFood(run, 1);
}

function giveBirth(run: ForageRun, parent: number, partner: number): void {
  const around = new Set<number>();
  for (const slot of [parent, partner]) {
    for (let way = 0; way < 4; way++) {
      const side = wrap(run, run.cells[slot], way);
      around.add(side).add(wrap(run, side, way + 1 & 3));
    }
  }
  const free = [...around].filter((cell) => isFree(run, cell));
  beginTurn(parent, run.ids[parent], Purpose.Place);
  if (run.alive < run.openCells) {
    bear(run, speciesAt(run, parent), free.length ? random.pick(free) : drawCell(run, isFree));
  }
  endMating(run, parent, parent);
  endMating(run, partner, parent);
}

export function landscape(run: Run): void {
  dropFood(run, Math.round(run.openCells * FOOD_SHARE));
}

function dropFood(run: Run, count: number): void {
  beginTurn(0, -1, Purpose.Ground);
  if (!run.ground.includes(0)) return;
  while (count--) run.ground[drawCell(run, ({ ground }, cell) => !ground[cell])] = Bit.Growth;
}

export function farewell(run: ForageRun): void {
  for (let slot = 0; slot < run.length; slot++) if (run.cells[slot]) notify(run, slot, "reset", slot)?.reset();
}

export function argument(type: string): unknown {
  if (type === "int") return 1 + drawBelow(9);
  if (type === "String") return String.fromCharCode(65 + drawBelow(26));
  if (type === "Color") return `rgb(${[256, 256, 256].map(drawBelow)})`;
  if (type === "Attack") return Attack.ROAR + drawBelow(4);
  return type === "Direction" ? random.direction() : randomArgument(type);
}

export function describe({ traits: [wakeSteps, dueSteps, partners] }: Run, slot: number, snapshot: Snapshot): void {
  snapshot.asleep = wakeSteps[slot] > 0;
  snapshot.mating = dueSteps[slot] > 0;
  snapshot.mated = partners[slot] > 0;
}
