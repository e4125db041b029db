class Skunk extends ForageCritter {
  static parameters = ["Direction"];
  turn = 0;
  skips = 2;
  attacks = [Attack.SCRATCH, Attack.SCRATCH];

  constructor(way) { super(); this.way = way; }
  getMove() { return this.turn++ % 4 === 3 || this.getNeighbor(this.way) === "S" ? Direction.CENTER : this.way; }
  eat() { this.skips = this.skips ? this.skips - 1 : 2; return this.skips === 2; }
  fight(glyph) { return /^\d/.test(glyph) ? Attack.ROAR : this.attacks[0] ?? Attack.POUNCE; }
  win() { this.attacks.pop(); }
  getColor() { return this.isAwake() ? "#000" : "grey"; }
  toString() { return "k"; }
}
