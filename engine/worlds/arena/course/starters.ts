import type { Starter } from "../../course/mod.ts";

const script: Starter = {
  name: "Fox",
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
};

const java: Starter = {
  name: "Fox",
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
};

export const starters: Record<string, Starter> = { script, java };
