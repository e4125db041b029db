import { FIRST_DIRECTION } from "../../core/constants.ts";
import type { Phase } from "../../core/description.ts";
import { choice } from "../../core/errors.ts";
import { Bit, sow, wrap } from "../../core/grid.ts";
import { bear, kill } from "../../core/life.ts";
import { claim, moveEarly, moveInOrder, occupantOf } from "../../core/moves.ts";
import { settings } from "../../core/options.ts";
import { relocate, slotOn, speciesAt } from "../../core/population.ts";
import { random } from "../../core/random.ts";
import { notify, prompt, type Run } from "../../core/run.ts";
import type { Snapshot } from "../../core/snapshot.ts";
import { beginTurn, Purpose, turn } from "../../core/turn.ts";
import { winsToss } from "../attack.ts";
import { FIRST_FOOD_TYPE, FIRST_SPEED, Trait } from "./constants.ts";
import type { ZooCritter } from "./critter.ts";

type ZooRun = Run<ZooCritter>;

export function landscape(run: Run): void {
  sow(run, settings(run).grass);
}

/** Everyone chooses; the fast move, then the medium, then the slow; the hungry starve; grass regrows. */
export const phases: Phase<ZooCritter>[] = [choose, moveEarly, (run) => moveInOrder(run, move), digest, regrow];

function choose(run: ZooRun): void {
  const { length, agents, ids, cells, plans, ground, offsets, traits, watched } = run, hunger = traits[Trait.Hunger];
  agents[0], ids[0], cells[0], plans[0], ground[0], offsets[0], hunger[0]; // See "Warming" in `population.ts`.
  turn.method = "getMove";
  for (let slot = 0; slot < length; slot++) {
    const cell = cells[slot];
    if (!cell) continue;
    beginTurn(slot, ids[slot], Purpose.Choose);
    const target = wrap(run, cell, choice(agents[slot].getMove(), FIRST_DIRECTION, 5), ground, offsets);
    plans[slot] = target === cell ? 0 : claim(ground, target);
    if (watched) {
      traits[Trait.Speed][slot] = speedOf(agents[slot]);
      turn.method = "getMove";
    }
    hunger[slot]++;
  }
}

/** Those who moved early graze now, and the hungry starve. */
function digest(run: ZooRun): void {
  const { length, cells, plans, ground } = run, hunger = run.traits[Trait.Hunger], { starvation } = settings(run);
  for (let slot = 0; slot < length; slot++) {
    if (ground[cells[slot]] & plans[slot] >> 31 & Bit.Growth) graze(run, slot);
    if (hunger[slot] >= starvation && cells[slot]) die(run, slot, "starved", slot);
  }
}

function regrow(run: Run): void {
  sow(run, settings(run).regrowth);
}

/** A quiet species never changes its speed or diet, and a baby may have to defend itself before its first turn. */
export function welcome(run: ZooRun, slot: number): void {
  if (run.now || !run.watched) run.traits[Trait.Speed][slot] = speedOf(run.agents[slot]);
  if (!run.watched) run.traits[Trait.EatsMeat][slot] = run.agents[slot].getFoodType() - FIRST_FOOD_TYPE;
}

function speedOf(critter: ZooCritter): number {
  turn.method = "getSpeed";
  return choice(critter.getSpeed(), FIRST_SPEED, 3);
}

function move(run: ZooRun, mover: number, target: number): void {
  const other = slotOn(run, target);
  if (other < 0) {
    relocate(run, mover, target);
    if (run.ground[target] & Bit.Growth) graze(run, mover);
  } else if (run.kinds[other] === run.kinds[mover]) mate(run, mover, other);
  else {
    const speeds = run.traits[Trait.Speed], slowerBy = speeds[mover] - speeds[other];
    const won = slowerBy ? slowerBy > 0 : winsToss(run.ids[mover]), winner = won ? mover : other;
    die(run, won ? other : mover, "fight", mover, winner);
    if (won) relocate(run, mover, target);
    notify(run, winner, "onWin", mover)?.onWin();
    if (eatsMeat(run, winner, mover)) eat(run, winner, mover);
    else if (won && run.ground[target] & Bit.Growth) eatGrass(run, mover);
  }
}

function graze(run: ZooRun, slot: number): void {
  if (!eatsMeat(run, slot, slot)) eatGrass(run, slot);
}

function eatsMeat(run: ZooRun, slot: number, mover: number): number {
  if (!run.watched) return run.traits[Trait.EatsMeat][slot];
  return choice(prompt(run, slot, "getFoodType", mover).getFoodType(), FIRST_FOOD_TYPE, 2);
}

function eatGrass(run: ZooRun, slot: number): void {
  run.ground[run.cells[slot]] &= ~Bit.Growth;
  eat(run, slot, slot);
}

function eat(run: ZooRun, slot: number, mover: number): void {
  run.traits[Trait.Hunger][slot] = 0;
  notify(run, slot, "onEat", mover)?.onEat();
}

function die(run: ZooRun, slot: number, cause: string, mover: number, killer?: number): void {
  notify(run, slot, "onDeath", mover)?.onDeath();
  kill(run, slot, cause, killer);
}

function mate(run: ZooRun, mover: number, partner: number): void {
  const mated = run.traits[Trait.Mated];
  if (mated[mover] || mated[partner]) return;
  const free = [0, 1, 2, 3].map((way) => wrap(run, run.cells[mover], way)).filter((cell) => occupantOf(run, cell) < 0);
  if (!free.length) return;
  mated[mover] = mated[partner] = 1;
  beginTurn(mover, run.ids[mover], Purpose.Luck);
  bear(run, speciesAt(run, mover), random.pick(free));
  notify(run, mover, "onMate", mover)?.onMate(run.agents[partner]);
  notify(run, partner, "onMate", mover)?.onMate(run.agents[mover]);
}

export function describe({ traits }: Run, slot: number, snapshot: Snapshot): void {
  snapshot.hunger = traits[Trait.Hunger][slot];
  snapshot.mated = traits[Trait.Mated][slot] > 0;
}
