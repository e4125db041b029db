import { DX, DY, Torus } from "./grid.js";
import { Random } from "./random.js";

const HOP = 0, LEFT = 1, RIGHT = 2, INFECT = 3;
const WALL = 0, EMPTY = 1, SAME = 2, OTHER = 3;

class Critter {
  constructor(species, random) {
    this.species = species;
    this.x = 0;
    this.y = 0;
    this.facing = random.int(4);
    this.steps = 0;
    this.hoppedAt = -1;
    this.bornAt = -1;
    this.infections = 0;
    this.dead = false;
  }
}
class Food extends Critter {
  constructor(random) {
    super("food", random);
  }
  move() {
    return INFECT;
  }
}
class Flytrap extends Critter {
  constructor(random) {
    super("flytrap", random);
  }
  move(world) {
    return world.look(this, 0) === OTHER ? INFECT : LEFT;
  }
}
class Bear extends Critter {
  constructor(random) {
    super("bear", random);
    this.polar = random.int(2) === 1;
  }
  move(world) {
    this.steps++;
    const front = world.look(this, 0);
    return front === OTHER ? INFECT : front === EMPTY ? HOP : LEFT;
  }
}
class Giant extends Critter {
  constructor(random) {
    super("giant", random);
  }
  move(world) {
    this.steps++;
    const front = world.look(this, 0);
    return front === OTHER ? INFECT : front === EMPTY ? HOP : RIGHT;
  }
}
class Lion extends Critter {
  constructor(random) {
    super("lion", random);
    this.color = random.int(3);
  }
  move(world) {
    if (++this.steps % 3 === 0) this.color = world.random.int(3);
    const front = world.look(this, 0);
    if (front === OTHER) return INFECT;
    if (front === WALL || world.look(this, 1) === WALL) return LEFT;
    return front === SAME ? RIGHT : HOP;
  }
}

/** It borrows the torus's grid, but never wraps. */
export class Kingdom extends Torus {
  constructor({ width = 60, height = 40, seed, populations }) {
    super(width, height, new Random(seed), { bear: Bear, flytrap: Flytrap, food: Food, giant: Giant, lion: Lion });
    this.steps = 0;
    this.populate(populations);
  }
  look(critter, side) {
    const way = critter.facing + side & 3, x = critter.x + DX[way], y = critter.y + DY[way];
    if (x < 0 || y < 0 || x >= this.width || y >= this.height) return WALL;
    const other = this.grid[y][x];
    return other === null ? EMPTY : other.species === critter.species ? SAME : OTHER;
  }
  step() {
    const { all, random } = this, count = all.length;
    this.steps++;
    random.shuffle(all);
    for (let i = 0; i < count; i++) {
      const critter = all[i];
      if (critter.dead) continue;
      const action = critter.move(this);
      if (action === LEFT) critter.facing = critter.facing + 3 & 3;
      else if (action === RIGHT) critter.facing = critter.facing + 1 & 3;
      else if (action === HOP) this.#hop(critter);
      else this.#infect(critter);
    }
    this.dropDead();
  }
  #hop(critter) {
    if (this.look(critter, 0) !== EMPTY) return;
    this.move(critter, critter.x + DX[critter.facing], critter.y + DY[critter.facing]);
    critter.hoppedAt = this.steps;
  }
  #infect(critter) {
    if (this.look(critter, 0) !== OTHER) return;
    const x = critter.x + DX[critter.facing], y = critter.y + DY[critter.facing], target = this.grid[y][x];
    if (target.hoppedAt === this.steps || target.bornAt === this.steps) return;
    if (critter.hoppedAt !== this.steps - 1 && this.random.next() >= 0.8) return;
    critter.infections++;
    this.kill(target);
    this.place(critter.species, x, y);
    this.grid[y][x].facing = target.facing;
    this.grid[y][x].bornAt = this.steps;
  }
}
