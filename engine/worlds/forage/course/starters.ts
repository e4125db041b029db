import type { Starter } from "../../course/mod.ts";

const script: Starter = {
  name: "Badger",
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
};

const java: Starter = {
  name: "Husky",
  text: `import java.awt.Color;
import java.util.Random;

public class Husky extends Critter {
    private Random random = new Random();

    // Goes to food if it sees some, and anywhere if not.
    public Direction getMove() {
        for (Direction direction : Direction.values()) {
            if (getNeighbor(direction).equals(".")) {
                return direction;
            }
        }
        return Direction.values()[random.nextInt(4)];
    }

    public boolean eat() {
        return true;
    }

    // Pounce beats roar, roar beats scratch, scratch beats pounce.
    public Attack fight(String opponent) {
        return opponent.equals("%") ? Attack.ROAR : Attack.POUNCE;
    }

    public Color getColor() {
        return new Color(128, 80, 200);
    }

    public String toString() {
        return "H";
    }
}
`,
};

export const starters: Record<string, Starter> = { script, java };
