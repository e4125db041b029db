/** Finds a pebble with each meal, and throws one in each fight while it has any. */
class Otter extends ForageCritter {
  static parameters = ["int"];
  #pebbles;

  constructor(pebbles) {
    super();
    this.#pebbles = pebbles;
  }

  getMove() {
    return this.random.chance(0.75) ? Direction.EAST : Direction.SOUTH;
  }

  eat() {
    this.#pebbles++;
    return true;
  }

  fight() {
    if (this.#pebbles === 0) return Attack.ROAR;
    this.#pebbles--;
    return Attack.POUNCE;
  }

  getColor() {
    return this.#pebbles > 0 ? "cyan" : "gray";
  }
}
