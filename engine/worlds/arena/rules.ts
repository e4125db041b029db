import { COMPASS, type Grid, question } from "../../core/public/mod.ts";
import { Attack, ATTACKS, beats } from "../attack.ts";
import { winsToss } from "../toss.ts";
import { type ArenaCritter, Opponent } from "./critter.ts";

/** The arena's grid. */
export type ArenaGrid = Grid<ArenaCritter, "toss", never, ArenaRules>;

/** The arena's rules that a variation can replace. */
export interface ArenaRules {
  /** What happens when a critter moves to a cell that another holds. */
  meet(grid: ArenaGrid, mover: ArenaCritter, other: ArenaCritter): void;
  /** Whether the attacker wins a fight, given the two's attacks. */
  attackerWins(grid: ArenaGrid, attacker: ArenaCritter, attack: Attack, defence: Attack): boolean;
}

const askForMove = question(
  "getMoveDirection",
  COMPASS,
  (critter: ArenaCritter) => critter.getMoveDirection(),
);

/** Every critter chooses a direction. The moves are then made one by one, in random order. */
export function step(grid: ArenaGrid): void {
  grid.moveTogether({
    choose: askForMove,
    meet: (mover, other) => grid.rules.meet(grid, mover, other),
  });
}

/** Two of a species both stay where they are. Strangers fight: the loser dies, and the winner holds the cell. */
export function meet(grid: ArenaGrid, mover: ArenaCritter, other: ArenaCritter): void {
  if (grid.speciesOf(mover) === grid.speciesOf(other)) return;
  const attack = askForAttack(grid, mover, other);
  const defence = askForAttack(grid, other, mover);
  if (grid.rules.attackerWins(grid, mover, attack, defence)) {
    const cell = grid.cellOf(other);
    grid.reportFight(mover, other, attack, defence);
    grid.kill(other, "fight", mover);
    grid.move(mover, cell);
  } else {
    grid.reportFight(other, mover, defence, attack);
    grid.kill(mover, "fight", other);
  }
}

function askForAttack(grid: ArenaGrid, fighter: ArenaCritter, other: ArenaCritter): Attack {
  return grid.ask(fighter, "getAttack", ATTACKS, new Opponent(grid.speciesOf(other), grid.colorOf(other)));
}

export function attackerWins(grid: ArenaGrid, attacker: ArenaCritter, attack: Attack, defence: Attack): boolean {
  if (attack === Attack.FORFEIT) return false;
  if (attack === defence) return winsToss(grid, attacker, grid.options.toss);
  return beats(attack, defence);
}
