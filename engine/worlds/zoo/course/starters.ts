import type { Starter } from "../../course/mod.ts";

const script: Starter = {
  name: "Rabbit",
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
};

const java: Starter = {
  name: "Rabbit",
  text: `import java.awt.Color;
import java.util.Random;

public class Rabbit extends Critter {
    private Random random = new Random();

    // Hops to grass if it sees some, and anywhere if not.
    public Direction getMove() {
        for (Direction direction : Directions) {
            if (info.getNeighbor(direction).equals("\\"")) {
                return direction;
            }
        }
        return Directions[random.nextInt(4)];
    }

    public FoodType getFoodType() {
        return FoodType.GRASS;
    }

    public Speed getSpeed() {
        return Speed.FAST;
    }

    public Color getColor() {
        return new Color(176, 120, 64);
    }

    public String toString() {
        return "r";
    }
}
`,
};

export const starters: Record<string, Starter> = { script, java };
