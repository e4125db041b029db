import { FIRST_DIRECTION } from "../../core/constants.ts";
import { choice } from "../../core/errors.ts";
import { Bit } from "../../core/grid.ts";
import { Moves } from "../../core/moves.ts";
import { holder } from "../../core/order.ts";
import { Simulation, type Snapshot } from "../../core/simulation.ts";
import { beginTurn, drawBelow, meeting, Purpose, turn } from "../../core/turn.ts";
import { winsToss } from "../attack.ts";
import { FIRST_FOOD_TYPE, FIRST_SPEED, Trait } from "./constants.ts";
import { ZooCritter } from "./critter.ts";

const HOOKS = ["onMate", "onEat", "onWin", "onDeath"] as const;

const enum Occasion {
  Mate,
  Eat,
  Win,
  Death,
  Diet,
}

/** Everyone chooses; the fast move, then the medium, then the slow; the hungry starve; grass regrows. */
export class ZooRules extends Simulation<ZooCritter> {
  /** Whether any critter has a hook. */
  #hooked = false;
  #moves = new Moves(this.grid, this.population);
  /** The id of the critter whose move is being made, which keys the draws that the move causes. */
  #moverId = 0;

  override landscape(): void {
    this.grid.sow(this.setup.settings.grass);
  }

  protected advance(): void {
    const moves = this.#moves, { starvation, regrowth } = this.setup.settings;
    const worstHunger = this.#choose();
    moves.settle(true, this.population.traits[Trait.Speed]);
    for (let i = 0; i < moves.count; i++) this.#move(holder(moves.tickets[i]));
    if (worstHunger >= starvation) this.#starve(starvation);
    this.grid.sow(regrowth);
  }

  #choose(): number {
    const { length, agents, ids, cells, traits } = this.population, moves = this.#moves;
    const hunger = traits[Trait.Hunger], speeds = traits[Trait.Speed];
    let worstHunger = 0;
    moves.begin();
    for (let slot = 0; slot < length; slot++) {
      const cell = cells[slot], critter = agents[slot];
      if (!cell) continue;
      beginTurn(slot, ids[slot], Purpose.Choose);
      turn.method = "getMove";
      moves.aim(slot, cell, choice(critter.getMove(), FIRST_DIRECTION, 5));
      speeds[slot] = speedOf(critter);
      worstHunger = Math.max(worstHunger, ++hunger[slot]);
    }
    return worstHunger;
  }

  #move(mover: number): void {
    const { population } = this, { cells, kinds, occupants } = population;
    if (!cells[mover]) return;
    const target = this.#moves.targets[mover], other = occupants[target] - 1;
    this.#moverId = population.ids[mover];
    if (other < 0) {
      population.move(mover, target);
      if (this.grid.ground[target] & Bit.Growth) this.#feed(mover, false, true);
    } else if (kinds[other] === kinds[mover]) this.#mate(mover, other);
    else this.#fight(mover, other, target);
  }

  #fight(attacker: number, defender: number, target: number): void {
    const speeds = this.population.traits[Trait.Speed], slowerBy = speeds[attacker] - speeds[defender];
    const won = slowerBy ? slowerBy > 0 : winsToss(this.#moverId);
    const winner = won ? attacker : defender, loser = won ? defender : attacker;
    this.#tell(loser, Occasion.Death);
    this.kill(loser, "fight", winner);
    if (won) this.population.move(attacker, target);
    this.#tell(winner, Occasion.Win);
    this.#feed(winner, true, won);
  }

  #feed(slot: number, killed: boolean, entered: boolean): void {
    const { population, grid: { ground } } = this, cell = population.cells[slot];
    const critter = this.ask(slot, "getFoodType", meeting(this.#moverId, Occasion.Diet));
    const eatsMeat = choice(critter.getFoodType(), FIRST_FOOD_TYPE, 2);
    if (eatsMeat ? !killed : !(entered && ground[cell] & Bit.Growth)) return;
    if (!eatsMeat) ground[cell] = 0;
    population.traits[Trait.Hunger][slot] = 0;
    this.#tell(slot, Occasion.Eat);
  }

  #mate(mover: number, partner: number): void {
    const { population, grid } = this, mated = population.traits[Trait.Mated];
    if (mated[mover] || mated[partner]) return;
    const free: number[] = [];
    for (let way = 0; way < 4; way++) {
      const cell = grid.wrap(population.cells[mover], way);
      if (!population.occupants[cell]) free.push(cell);
    }
    if (!free.length) return;
    mated[mover] = mated[partner] = 1;
    beginTurn(mover, this.#moverId, Purpose.Nursery);
    const baby = this.bear(population.speciesAt(mover), free[drawBelow(free.length)]);
    // The baby may have to defend itself before its first turn.
    population.traits[Trait.Speed][baby] = speedOf(population.agents[baby]);
    this.#tell(mover, Occasion.Mate, population.agents[partner]);
    this.#tell(partner, Occasion.Mate, population.agents[mover]);
  }

  #starve(starvation: number): void {
    const { length, cells, traits } = this.population, hunger = traits[Trait.Hunger];
    this.#moverId = -1;
    for (let slot = 0; slot < length; slot++) {
      if (hunger[slot] < starvation || !cells[slot]) continue;
      this.#tell(slot, Occasion.Death);
      this.kill(slot, "starved");
    }
  }

  #tell(slot: number, occasion: Exclude<Occasion, Occasion.Diet>, other?: ZooCritter): void {
    if (!this.#hooked) return;
    const hook = HOOKS[occasion];
    this.ask(slot, hook, meeting(this.#moverId, occasion))[hook](other!);
  }

  protected override welcome(slot: number): void {
    if (this.#hooked || this.population.speciesAt(slot).quiet) return;
    const critter = this.population.agents[slot];
    this.#hooked = HOOKS.some((hook) => critter[hook] !== ZooCritter.prototype[hook]);
  }

  override snapshot(slot: number): Snapshot {
    const { traits } = this.population, snapshot = super.snapshot(slot);
    snapshot.hunger = traits[Trait.Hunger][slot];
    snapshot.mated = traits[Trait.Mated][slot] > 0;
    return snapshot;
  }
}

function speedOf(critter: ZooCritter): number {
  turn.method = "getSpeed";
  return choice(critter.getSpeed(), FIRST_SPEED, 3);
}
