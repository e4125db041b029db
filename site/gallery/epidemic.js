import { Actor, defineWorld } from "critter-world/engine";

/** Everyone wanders about. */
class Person extends Actor {
  act() {
    const next = this.freeCell();
    if (next) this.moveTo(next);
  }
}

class Healthy extends Person {
  act() {
    super.act();
    for (const _ of this.neighbors("sick")) {
      if (this.random.chance(this.grid.options.catching)) return this.become("sick", "caught it");
    }
  }

  getColor() {
    return "steelblue";
  }

  toString() {
    return "h";
  }
}

class Sick extends Person {
  days = 0;

  act() {
    if (++this.days > this.grid.options.illness) return this.become("immune", "recovered");
    if (!this.random.chance(this.grid.options.stayingHome)) super.act();
  }

  getColor() {
    return "crimson";
  }

  toString() {
    return "S";
  }
}

class Immune extends Person {
  getColor() {
    return "darkseagreen";
  }

  toString() {
    return "i";
  }
}

export const Epidemic = defineWorld({
  name: "epidemic",
  edges: "walls",
  species: { healthy: Healthy, sick: Sick, immune: Immune },
  populations: { healthy: 500, sick: 4 },
  options: {
    catching: { default: 0.12 },
    illness: { default: 25, min: 1, max: 100 },
    stayingHome: { default: 0 },
  },
  ended: (grid) => grid.count("sick") === 0,
});
