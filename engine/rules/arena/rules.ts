import { FIRST_DIRECTION } from "../../core/constants.ts";
import { choice } from "../../core/errors.ts";
import { Moves } from "../../core/moves.ts";
import { holder } from "../../core/order.ts";
import { Simulation } from "../../core/simulation.ts";
import { beginTurn, meeting, Purpose, turn } from "../../core/turn.ts";
import { Attack, beats, checkAttack, winsToss } from "../attack.ts";
import { type ArenaCritter, Opponent } from "./critter.ts";

/** Everyone chooses a direction, then the moves are made one by one in random order. */
export class ArenaRules extends Simulation<ArenaCritter> {
  /** Turns off the shortcut for uncontested moves, which must not change the run. */
  protected orderEveryone = false;
  #moves = new Moves(this.grid, this.population);

  protected advance(): void {
    const moves = this.#moves;
    this.#choose();
    moves.settle(this.orderEveryone);
    for (let i = 0; i < moves.count; i++) this.#move(holder(moves.tickets[i]));
  }

  #choose(): void {
    const { length, agents, ids, cells } = this.population, moves = this.#moves;
    moves.begin();
    turn.method = "getMoveDirection";
    for (let slot = 0; slot < length; slot++) {
      const cell = cells[slot];
      if (!cell) continue;
      beginTurn(slot, ids[slot], Purpose.Choose);
      moves.aim(slot, cell, choice(agents[slot].getMoveDirection(), FIRST_DIRECTION, 4));
    }
  }

  #move(mover: number): void {
    const { population } = this, { cells, kinds, occupants } = population;
    if (!cells[mover]) return;
    const target = this.#moves.targets[mover], other = occupants[target] - 1;
    if (other >= 0) {
      if (kinds[other] === kinds[mover]) return;
      if (!this.#attackerWins(mover, other)) return this.kill(mover, "fight", other);
      this.kill(other, "fight", mover);
    }
    population.move(mover, target);
  }

  #attackerWins(attacker: number, defender: number): boolean {
    const id = this.population.ids[attacker];
    const attack = this.#attackOf(attacker, defender, id), defence = this.#attackOf(defender, attacker, id);
    if (attack === Attack.FORFEIT) return false;
    return attack === defence ? winsToss(id) : beats(attack, defence);
  }

  #attackOf(fighter: number, other: number, attackerId: number): Attack {
    const { population } = this, opponent = new Opponent(population.speciesAt(other).name, population.colorAt(other));
    return checkAttack(this.ask(fighter, "getAttack", meeting(attackerId, 0)).getAttack(opponent));
  }
}
