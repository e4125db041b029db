import { FIRST_DIRECTION } from "../../core/constants.ts";
import type { Phase } from "../../core/description.ts";
import { choice } from "../../core/errors.ts";
import { wrap } from "../../core/grid.ts";
import { kill } from "../../core/life.ts";
import { claim, moveEarly, moveInOrder } from "../../core/moves.ts";
import { colorAt, relocate, slotOn, speciesAt } from "../../core/population.ts";
import { prompt, type Run } from "../../core/run.ts";
import { beginTurn, Purpose, turn } from "../../core/turn.ts";
import { Attack, beats, checkAttack, winsToss } from "../attack.ts";
import { type ArenaCritter, Opponent } from "./critter.ts";

type ArenaRun = Run<ArenaCritter>;

/** Everyone chooses a direction, then the moves are made one by one in random order. */
export const phases: Phase<ArenaCritter>[] = [choose, moveEarly, (run) => moveInOrder(run, move)];

function choose(run: ArenaRun): void {
  const { length, agents, ids, cells, plans, ground, offsets } = run;
  agents[0], ids[0], cells[0], plans[0], ground[0], offsets[0]; // See "Warming" in `population.ts`.
  turn.method = "getMoveDirection";
  for (let slot = 0; slot < length; slot++) {
    const cell = cells[slot];
    if (!cell) continue;
    beginTurn(slot, ids[slot], Purpose.Choose);
    const way = choice(agents[slot].getMoveDirection(), FIRST_DIRECTION, 4);
    plans[slot] = claim(ground, wrap(run, cell, way, ground, offsets));
  }
}

function move(run: ArenaRun, mover: number, target: number): void {
  const other = slotOn(run, target);
  if (other >= 0) {
    if (run.kinds[other] === run.kinds[mover]) return;
    const attack = attackOf(run, mover, other, mover), defence = attackOf(run, other, mover, mover);
    const won = attack === defence ? attack !== Attack.FORFEIT && winsToss(run.ids[mover]) : beats(attack, defence);
    if (!won) return kill(run, mover, "fight", other);
    kill(run, other, "fight", mover);
  }
  relocate(run, mover, target);
}

function attackOf(run: ArenaRun, fighter: number, other: number, mover: number): Attack {
  const opponent = new Opponent(speciesAt(run, other).name, colorAt(run, other));
  return checkAttack(prompt(run, fighter, "getAttack", mover).getAttack(opponent));
}
