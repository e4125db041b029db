// Whether anyone of a side is within grid.options.sight cells, straight ahead. A wall ends the view:
// there grid.next(cell, direction) is undefined. grid.allAt(cell, kind) lists who is on a cell.
function sees(grid, person, direction, side) {
  const kind = side === "human" ? Human : Zombie;
  let cell = grid.cellOf(person);
  for (let distance = 1; distance <= grid.options.sight; distance++) {
    cell = grid.next(cell, direction);
    if (!cell) return false;
    if (grid.allAt(cell, kind).length > 0) return true;
  }
  return false;
}

// A human that sees a zombie turns about and runs 2 cells. The stroll is written for you.
class Runner extends Human {
  act() {
    if (this.sees("zombie")) {
      this.turnAround();
      return 2;
    }
    if (this.random.chance(this.humanTurn)) this.face(this.random.direction());
    return 1;
  }
}

// Every human on a zombie's cell, or on one of grid.around(cell), becomes a zombie. Go through everyone
// with grid.each, and use grid.convert(human, "zombie"). New zombies bite only from the next step on.
function bite(grid) {
  const bitten = [];
  grid.each((person) => {
    const here = grid.cellOf(person);
    const isNearZombie = [here, ...grid.around(here)].some((cell) => grid.allAt(cell, Zombie).length > 0);
    if (person instanceof Human && isNearZombie) bitten.push(person);
  });
  for (const human of bitten) grid.convert(human, "zombie", "bitten");
}

// The feature of our own: a zombie that stands still until it sees someone.
class Lurker extends Zombie {
  act() {
    return this.sees("human") ? 1 : 0;
  }
}

defineWorld({
  name: "my-city",
  extends: City,
  species: { human: Runner, lurker: Lurker },
  rules: { sees, bite },
});
