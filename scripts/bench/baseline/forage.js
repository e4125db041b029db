import { CENTER, DX, DY, E, N, S, Torus, wrap } from "./grid.js";
import { Random } from "./random.js";

const ROAR = 0, POUNCE = 1, SCRATCH = 2, FORFEIT = 3;
const BEATS = [SCRATCH, ROAR, POUNCE];
const AROUND = [[-1, -1], [0, -1], [1, -1], [-1, 0], [1, 0], [-1, 1], [0, 1], [1, 1]];

class Critter {
  constructor(species) {
    this.species = species;
    this.x = 0;
    this.y = 0;
    this.steps = 0;
    this.sleep = 0;
    this.mating = 0;
    this.partner = null;
    this.dead = false;
  }
  eat() {
    return false;
  }
}
class Ant extends Critter {
  constructor(random) {
    super("ant");
    this.heading = random.int(2) ? S : N;
  }
  move() {
    return this.steps++ % 2 ? E : this.heading;
  }
  eat() {
    return true;
  }
  fight() {
    return SCRATCH;
  }
}
class Bird extends Critter {
  constructor(_random, species = "bird") {
    super(species);
  }
  move() {
    return this.steps++ % 12 / 3 | 0;
  }
  fight(other) {
    return other.species === "ant" ? ROAR : POUNCE;
  }
}
class Hippo extends Critter {
  constructor(random) {
    super("hippo");
    this.hunger = 1 + random.int(9);
    this.heading = N;
  }
  move(random) {
    if (this.steps++ % 5 === 0) this.heading = random.int(4);
    return this.heading;
  }
  eat() {
    return this.hunger > 0 && this.hunger-- > 0;
  }
  fight() {
    return this.hunger > 0 ? SCRATCH : POUNCE;
  }
}
class Vulture extends Bird {
  constructor(random) {
    super(random, "vulture");
    this.hungry = true;
  }
  eat() {
    const eats = this.hungry;
    this.hungry = false;
    return eats;
  }
  fight(other) {
    this.hungry = true;
    return super.fight(other);
  }
}
class Stone extends Critter {
  constructor() {
    super("stone");
  }
  move() {
    return CENTER;
  }
  fight() {
    return ROAR;
  }
}

export class Forage extends Torus {
  constructor({ width = 60, height = 50, seed, populations }) {
    super(width, height, new Random(seed), { ant: Ant, bird: Bird, hippo: Hippo, stone: Stone, vulture: Vulture });
    this.steps = 0;
    this.points = { ant: 0, bird: 0, hippo: 0, stone: 0, vulture: 0 };
    this.food = new Uint8Array(width * height);
    for (let n = Math.round(width * height * 0.05); n > 0; n--) this.#dropFood();
    this.populate(populations);
  }
  step() {
    const { all, random } = this, count = all.length;
    random.shuffle(all);
    for (let i = 0; i < count; i++) {
      const critter = all[i];
      if (!critter.dead && critter.sleep === 0 && critter.mating === 0) this.#act(critter);
    }
    for (let i = 0; i < count; i++) {
      const critter = all[i];
      if (critter.sleep > 0) critter.sleep--;
      if (critter.mating > 0 && --critter.mating === 0 && critter.partner.mating === 0) this.#giveBirth(critter);
    }
    this.dropDead();
    if (++this.steps % 50 === 0) this.#dropFood();
  }
  #act(critter) {
    const way = critter.move(this.random);
    if (way !== CENTER) {
      const x = wrap(critter.x + DX[way], this.width), y = wrap(critter.y + DY[way], this.height);
      const other = this.grid[y][x];
      if (other === null) this.move(critter, x, y);
      else if (other.species === critter.species) this.#mate(critter, other);
      else if (this.#fight(critter, other)) this.move(critter, x, y);
      else return;
    }
    const cell = critter.y * this.width + critter.x;
    if (!this.food[cell] || !critter.eat()) return;
    this.food[cell] = 0;
    this.points[critter.species]++;
    critter.sleep = 1 + this.random.int(40);
  }
  #fight(critter, other) {
    const attack = critter.fight(other), defence = other.fight(critter);
    const won = other.sleep > 0 || other.mating > 0 ||
      (attack === defence ? this.random.next() < 0.5 : defence === FORFEIT || BEATS[attack] === defence);
    const loser = won ? other : critter;
    if (loser.mating > 0) loser.mating = loser.partner.mating = 0;
    this.points[(won ? critter : other).species]++;
    this.kill(loser);
    return won;
  }
  #mate(critter, other) {
    if (critter.partner !== null || other.partner !== null) return;
    critter.partner = other;
    other.partner = critter;
    critter.mating = other.mating = 20;
  }
  #giveBirth(parent) {
    const free = [];
    for (const { x, y } of [parent, parent.partner]) {
      for (const [dx, dy] of AROUND) {
        const nestX = wrap(x + dx, this.width), nestY = wrap(y + dy, this.height);
        if (this.grid[nestY][nestX] === null) free.push([nestX, nestY]);
      }
    }
    if (free.length > 0) this.place(parent.species, ...free[this.random.int(free.length)]);
    else this.populate({ [parent.species]: 1 });
  }
  #dropFood() {
    let x, y;
    do {
      x = this.random.int(this.width);
      y = this.random.int(this.height);
    } while (this.food[y * this.width + x] || this.grid[y][x] !== null);
    this.food[y * this.width + x] = 1;
  }
}
