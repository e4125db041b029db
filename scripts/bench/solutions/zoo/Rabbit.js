const AROUND = [Direction.NORTH, Direction.EAST, Direction.SOUTH, Direction.WEST];
const HOPS = [Direction.NORTH, Direction.NORTH, Direction.EAST];

/** Runs from a lion, goes for grass once it is hungry, and otherwise hops north, north, east. */
class Rabbit extends ZooCritter {
  #hops = 0;
  #meals = 0;
  #isParent = false;

  getMove() {
    const lion = AROUND.findIndex((direction) => this.info.getNeighbor(direction) === "L");
    if (lion >= 0) return AROUND[(lion + 2) % 4];
    const grass = AROUND.find((direction) => this.info.getNeighbor(direction) === '"');
    if (grass && this.info.getHungerLevel() > 5) return grass;
    return HOPS[this.#hops++ % 3];
  }

  onEat() {
    this.#meals++;
  }

  onMate() {
    this.#isParent = true;
  }

  getFoodType() {
    return FoodType.GRASS;
  }

  getSpeed() {
    return this.#meals >= 3 ? Speed.SLOW : Speed.MEDIUM;
  }

  getColor() {
    return "pink";
  }

  toString() {
    return this.#isParent ? "R" : "r";
  }
}
