import { describeWorld } from "./names.ts";
import type { SourceFile } from "./program.ts";

/** A first species for each world, by the world's name. */
export const starters: Readonly<Record<string, SourceFile>> = {
  arena: {
    name: "Fox.js",
    text: `class Fox extends ArenaCritter {
  heading = this.random.direction();

  // Runs straight on, and now and then picks a new direction.
  getMoveDirection() {
    if (this.random.chance(0.2)) this.heading = this.random.direction();
    return this.heading;
  }

  // Pounce beats roar, roar beats scratch, scratch beats pounce.
  // Ants scratch and birds roar. What would beat a hippo?
  getAttack(opponent) {
    if (opponent.getSpecies() === "ant") return Attack.ROAR;
    return Attack.POUNCE;
  }

  getColor() {
    return "darkorange";
  }

  toString() {
    return "F";
  }
}
`,
  },
  zoo: {
    name: "Rabbit.js",
    text: `const WAYS = [Direction.NORTH, Direction.EAST, Direction.SOUTH, Direction.WEST];

class Rabbit extends ZooCritter {
  heading = this.random.direction();

  // Hops onto any grass beside it. Could it also run from a lion, "L"?
  getMove() {
    for (const way of WAYS) {
      if (this.info.getNeighbor(way) === '"') return way;
    }
    if (this.random.chance(0.2)) this.heading = this.random.direction();
    return this.heading;
  }

  getFoodType() {
    return FoodType.GRASS;
  }

  // The fast move first, but the slower one wins a fight.
  getSpeed() {
    return Speed.FAST;
  }

  getColor() {
    return "chocolate";
  }

  toString() {
    return "r";
  }
}
`,
  },
  city: {
    name: "Scout.js",
    text: `class Scout extends Human {
  panic = 0;

  // Returns how many cells to move forward: 0, 1 or 2.
  act() {
    if (this.sees("zombie")) {
      this.turnAround();
      this.panic = 5;
    }
    if (this.blocked) this.face(this.random.direction());

    // Keeps running for a while. Would it be safer to hide?
    if (this.panic > 0) {
      this.panic--;
      return 2;
    }
    return 1;
  }

  getColor() {
    return this.panic > 0 ? "yellow" : "lime";
  }
}
`,
  },
  forage: {
    name: "Badger.js",
    text: `const WAYS = [Direction.NORTH, Direction.EAST, Direction.SOUTH, Direction.WEST];

class Badger extends ForageCritter {
  heading = this.random.direction();

  // Steps onto any food beside it.
  getMove() {
    for (const way of WAYS) {
      if (this.getNeighbor(way) === ".") return way;
    }
    if (this.random.chance(0.2)) this.heading = this.random.direction();
    return this.heading;
  }

  // A meal scores a point, but a sleeper loses every fight.
  eat() {
    return true;
  }

  // Ants, "%", scratch, and stones, "S", roar. What would beat a bird?
  fight(glyph) {
    return glyph === "%" ? Attack.ROAR : Attack.POUNCE;
  }

  getColor() {
    return "darkviolet";
  }

  toString() {
    return "B";
  }
}
`,
  },
  kingdom: {
    name: "Tiger.js",
    text: `class Tiger extends KingdomCritter {
  // Infects strangers, and turns to face them. Would it do better in a pack?
  getMove(info) {
    if (info.getFront() === Neighbor.OTHER) return Action.INFECT;
    if (info.getLeft() === Neighbor.OTHER) return Action.LEFT;
    if (info.getRight() === Neighbor.OTHER) return Action.RIGHT;
    return info.getFront() === Neighbor.EMPTY ? Action.HOP : Action.RIGHT;
  }

  getColor() {
    return "darkorange";
  }

  toString() {
    return "t";
  }
}
`,
  },
};

/** A world's starter, or an empty species if it has none. */
export function starterOf(rules: string): SourceFile {
  const { bases, required = [] } = describeWorld(rules);
  const methods = required.map((name) => `  ${name}() {\n  }\n`).join("\n");
  return starters[rules] ?? { name: "Mine.js", text: `class Mine extends ${Object.keys(bases)[0]} {\n${methods}}\n` };
}
