// Whether anyone of a side is within grid.options.sight cells, straight ahead. A wall ends the view:
// there grid.next(cell, direction) is undefined. grid.allAt(cell, kind) lists who is on a cell.
function sees(grid: CityGrid, person: Person, direction: Direction, side: "human" | "zombie"): boolean {
  const kind = side === "human" ? Human : Zombie;
  return false;
}

// A human that sees a zombie turns about and runs 2 cells. The stroll is written for you.
class Runner extends Human {
  act(): number {
    if (this.random.chance(this.humanTurn)) this.face(this.random.direction());
    return 1;
  }
}

// Every human on a zombie's cell, or on one of grid.around(cell), becomes a zombie. Go through everyone
// with grid.each, and use grid.convert(human, "zombie"). New zombies bite only from the next step on.
function bite(grid: CityGrid): void {
}

// Then add a feature of your own below: a new species, option, layer or trait.
defineWorld({
  name: "my-city",
  extends: City,
  species: { human: Runner },
  rules: { sees, bite },
});
