import type { Starter } from "../../course/mod.ts";

const script: Starter = {
  name: "Tiger",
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
};

const java: Starter = {
  name: "Husky",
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
};

export const starters: Record<string, Starter> = { script, java };
