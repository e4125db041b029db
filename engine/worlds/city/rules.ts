import { COMPASS, type Direction, question } from "../../core/public/mod.ts";
import type { CityGrid, Person, Side } from "./person.ts";
import { Human } from "./species/human.ts";
import { Medic } from "./species/medic.ts";
import { Zombie } from "./species/zombie.ts";

const askForPace = question("act", [0, 1, 2], (person: Person) => person.act());
const askForFacing = question("facing", COMPASS, (person: Person) => person.facing);

/** Everyone acts on the world as the last step left it; all walk; medics cure; zombies bite. */
export function step(grid: CityGrid): void {
  grid.walkTogether({ pace: askForPace, face: askForFacing });
  grid.rules.cure(grid);
  grid.rules.bite(grid);
}

/** A constructor may turn. */
export function born(grid: CityGrid, person: Person): void {
  grid.face(person, askForFacing(person));
}

/** A wall ends the line of sight; people do not. */
export function sees(grid: CityGrid, person: Person, direction: Direction, side: Side): boolean {
  return grid.sees(person, direction, side === "human" ? Human : Zombie, grid.options.sight);
}

/** Each medic that is next to a zombie may use its cure, on all the zombies next to it. They become medics. */
export function cure(grid: CityGrid): void {
  const curing = grid.touching(Medic, Zombie).filter((medic) => grid.call(medic, "cure"));
  for (const zombie of grid.touching(Zombie, curing)) grid.convert(zombie, "medic", "cured");
}

/** Every human on a zombie's cell, or next to it, becomes a zombie. New zombies bite from the next step on. */
export function bite(grid: CityGrid): void {
  for (const human of grid.touching(Human, Zombie)) grid.convert(human, "zombie", "bitten");
}

/** No human is left, or no zombie after there was one. */
export function ended(grid: CityGrid): boolean {
  return grid.count(Human) === 0 || (grid.count(Zombie) === 0 && grid.hasLived(Zombie));
}
