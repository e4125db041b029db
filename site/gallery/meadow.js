import { actInRandomOrder, Actor, defineWorld } from "critter-world/engine";

const LUSH = 30;

class Rabbit extends Actor {
  static sprite = "rabbit";
  energy = 4 + this.random.int(6);

  act() {
    if (--this.energy < 0) return this.die("starved");
    const left = this.cell;
    const next = this.freeCell();
    if (next) this.moveTo(next);
    if (this.grid.get("grass", this.cell) === LUSH) {
      this.grid.set("grass", this.cell, 0);
      this.energy = Math.min(this.energy + 6, 16);
    }
    if (next && this.energy > 8 && this.random.chance(this.grid.options.breeding)) this.spawn("rabbit", left);
  }

  getColor() {
    return "white";
  }

  toString() {
    return "r";
  }
}

class Fox extends Actor {
  static sprite = "fox";
  energy = 15 + this.random.int(15);

  act() {
    if (--this.energy < 0) return this.die("starved");
    const left = this.cell;
    const prey = this.energy < 25 ? this.neighbor("rabbit") : undefined;
    const next = prey ? prey.cell : this.freeCell();
    if (prey) {
      this.kill(prey, "eaten");
      this.energy = 30;
    }
    if (next) this.moveTo(next);
    if (prey && this.random.chance(this.grid.options.cubs)) this.spawn("fox", left);
  }

  getColor() {
    return "orangered";
  }

  toString() {
    return "F";
  }
}

export const Meadow = defineWorld({
  name: "meadow",
  species: { rabbit: Rabbit, fox: Fox },
  populations: { rabbit: 150, fox: 20 },
  options: { breeding: { default: 0.12 }, cubs: { default: 0.1 } },
  layers: { grass: { max: LUSH, color: "yellowgreen" } },
  setup(grid) {
    grid.eachCell((cell) => grid.set("grass", cell, grid.random.int(LUSH + 1)));
  },
  step(grid) {
    actInRandomOrder(grid);
    grid.eachCell((cell) => grid.set("grass", cell, Math.min(LUSH, grid.get("grass", cell) + 1)));
  },
});
