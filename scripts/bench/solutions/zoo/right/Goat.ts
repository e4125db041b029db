class Goat extends ZooCritter {
  private plan: Direction[] = [];
  private naps: Direction[] = [];

  getMove = () => {
    if (this.plan.length === 0) {
      const roll = this.random.int(6);
      this.plan = [...Array(2 + roll % 3).fill(roll < 3 ? Direction.WEST : Direction.EAST), Direction.NORTH];
    }
    return this.naps.pop() ?? this.plan.shift();
  };

  onEat() { this.naps = Array(3).fill(Direction.CENTER); }
  getFoodType() { return FoodType.GRASS; }
  getSpeed() { return this.random.int(4) ? Speed.MEDIUM : Speed.SLOW; }
  getColor() { return "hwb(0 100% 0%)"; }
  toString() { return this.naps.length ? "g" : "G"; }
}
