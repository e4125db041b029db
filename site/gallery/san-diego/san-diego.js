import { Attack, defineWorld, Direction, Forage, ForageCritter } from "critter-world/engine";

/** The base class of UC San Diego's CSE 11: a critter has a name and a level, and its senses are on `info`. */
export class Critter extends ForageCritter {
  level = 0;

  constructor(name) {
    super();
    this.displayName = name;
  }

  get info() {
    return this;
  }

  getLevel() {
    return this.level;
  }

  incrementLevel(amount) {
    this.level += amount;
  }

  getAttack(_opponent) {
    return Attack.FORFEIT;
  }

  fight(opponent) {
    return this.getAttack(opponent);
  }

  toString() {
    return this.displayName;
  }
}

/** Sidles east and west along the shore, and eats what it finds. */
class Crab extends Critter {
  constructor() {
    super("Cr");
  }

  getMove() {
    if (this.info.getNeighbor(Direction.NORTH) === ".") return Direction.NORTH;
    return this.random.pick([Direction.EAST, Direction.EAST, Direction.WEST]);
  }

  eat() {
    return true;
  }

  getAttack() {
    return Attack.SCRATCH;
  }

  getColor() {
    return "tomato";
  }
}

export const SanDiego = defineWorld({
  name: "san-diego",
  extends: Forage,
  bases: { Critter },
  species: { crab: Crab },
  options: {
    longestSleep: { default: 20, min: 1, max: 1000 },
    matingSteps: { default: 40, min: 1, max: 1000 },
  },
  traits: ["meals"],
  rules: {
    sleepAfterMeal(grid, critter) {
      grid.traits.meals.add(critter, 1);
      return grid.traits.meals.get(critter) % 2 === 0 ? grid.options.longestSleep : 0;
    },
  },
  // Forage awards a point for each kill and each meal, so this is 3 × alive + 3 × kills + meals.
  score: ({ alive, kills, points }) => alive > 0 ? 3 * alive + 2 * kills + points : 0,
});
