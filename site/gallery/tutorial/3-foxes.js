import { Actor, defineWorld } from "critter-world/engine";

class Fox extends Actor {
  static sprite = "fox";
  energy = 9;

  act() {
    if (--this.energy < 0) return this.die("starved");
    const left = this.cell;
    const prey = this.neighbor("rabbit");
    const next = prey ? prey.cell : this.freeCell();
    if (prey) {
      this.kill(prey, "eaten");
      this.energy = 9;
    }
    if (next) this.moveTo(next);
    if (prey && this.random.chance(0.15)) this.spawn("fox", left);
  }

  getColor() {
    return "orangered";
  }

  toString() {
    return "F";
  }
}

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
  species: { rabbit: Rabbit, fox: Fox },
  populations: { rabbit: 200, fox: 25 },
  options: { breeding: { default: 0.1 } },
});
