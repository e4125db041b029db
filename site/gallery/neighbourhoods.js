import { Actor, defineWorld } from "critter-world/engine";

/** Thomas Schelling's household: it moves away if too few of its neighbours are like it. */
class Household extends Actor {
  isContent() {
    const all = this.grid.countAround(this.cell);
    const alike = this.grid.countAround(this.cell, this.grid.speciesOf(this));
    return alike >= all * this.grid.options.alike;
  }

  act() {
    if (this.isContent()) return;
    const { width, height } = this.grid;
    const house = this.grid.cell(this.random.int(width), this.random.int(height));
    if (this.grid.isFree(house)) this.moveTo(house);
  }

  toString() {
    return this.isContent() ? " " : "!";
  }
}

class Plum extends Household {
  getColor() {
    return "darkorchid";
  }
}

class Lemon extends Household {
  getColor() {
    return "gold";
  }
}

export const Neighbourhoods = defineWorld({
  name: "neighbourhoods",
  width: 45,
  height: 30,
  species: { plum: Plum, lemon: Lemon },
  populations: { plum: 560, lemon: 560 },
  options: { alike: { default: 0.4 } },
  ended(grid) {
    let allAreContent = true;
    grid.each((household) => {
      if (!household.isContent()) allAreContent = false;
    });
    return allAreContent;
  },
});
