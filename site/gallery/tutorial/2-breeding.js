import { Actor, defineWorld } from "critter-world/engine";

class Rabbit extends Actor {
  static sprite = "rabbit";
  age = 0;

  act() {
    if (++this.age > 40) return this.die("old age");
    const left = this.cell;
    const next = this.freeCell();
    if (!next) return this.die("crowded");
    this.moveTo(next);
    if (this.age >= 5 && this.random.chance(this.grid.options.breeding)) this.spawn("rabbit", left);
  }

  getColor() {
    return "tan";
  }

  toString() {
    return "r";
  }
}

export const Meadow = defineWorld({
  name: "meadow",
  species: { rabbit: Rabbit },
  options: { breeding: { default: 0.1 } },
});
