import type { SourceFile } from "../program.ts";

/** A first Java critter for each world that has a Java course, by the world's name. */
export const javaStarters: Readonly<Record<string, SourceFile>> = {
  arena: {
    name: "Fox.java",
    text: `import java.awt.Color;

public class Fox extends GVcritter {
    private Direction heading;

    public Fox(Location loc) {
        super(loc);
        setColor(Color.ORANGE);
        setSpecies(Species.FOX);
    }

    // Runs three cells at a time.
    public Direction getMoveDirection() {
        if (steps % 3 == 0) {
            heading = Direction.random();
        }
        steps++;
        return heading;
    }

    // Pounce beats roar, roar beats scratch, scratch beats pounce.
    public Attack getAttack(GVcritter opponent) {
        if (opponent.getSpecies() == Species.ANT) {
            return Attack.ROAR;
        }
        return Attack.POUNCE;
    }
}
`,
  },
  zoo: {
    name: "Rabbit.java",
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
  },
  forage: {
    name: "Husky.java",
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
  },
  kingdom: {
    name: "Husky.java",
    text: `import java.awt.Color;

public class Husky extends Critter {
    // Infects whoever is in front, and turns to meet a rival on its left.
    public Action getMove(CritterInfo info) {
        if (info.getFront() == Neighbor.OTHER) {
            return Action.INFECT;
        } else if (info.getLeft() == Neighbor.OTHER) {
            return Action.LEFT;
        } else if (info.getFront() == Neighbor.EMPTY) {
            return Action.HOP;
        }
        return Action.RIGHT;
    }

    public Color getColor() {
        return new Color(128, 80, 200);
    }

    public String toString() {
        return "H";
    }
}
`,
  },
};
