const WAYS = [Direction.NORTH, Direction.EAST, Direction.SOUTH, Direction.WEST];

/** Mostly flies on, else turns right. It turns about after a fight, and guesses against all but ants. */
class Moth extends ArenaCritter {
  #way = this.random.int(4);

  getMoveDirection() {
    if (this.random.chance(0.3)) this.#way = (this.#way + 1) % 4;
    return WAYS[this.#way];
  }

  getAttack(opponent) {
    this.#way = (this.#way + 2) % 4;
    if (opponent.getSpecies() === "ant") return Attack.ROAR;
    return this.random.chance(0.5) ? Attack.POUNCE : Attack.SCRATCH;
  }

  getColor() {
    return "yellow";
  }
}
