import { Actor, defineWorld } from "critter-world/engine";

class Rabbit extends Actor {
  static sprite = "rabbit";

  act() {
    const next = this.freeCell();
    if (next) this.moveTo(next);
  }

  getColor() {
    return "tan";
  }

  toString() {
    return "r";
  }
}

export const Meadow = defineWorld({ name: "meadow", species: { rabbit: Rabbit } });
