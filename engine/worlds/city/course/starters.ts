import type { Starter } from "../../course/mod.ts";

const script: Starter = {
  name: "Scout",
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
};

const java: Starter = {
  name: "Scout",
  text: `import java.awt.Color;

public class Scout extends Human {
    private int panic;

    // Returns how many cells to move forward: 0, 1 or 2.
    public int act() {
        if (sees("zombie")) {
            turnAround();
            panic = 5;
        }
        if (isBlocked()) {
            face(Direction.random());
        }

        // Keeps running for a while. Would it be safer to hide?
        if (panic > 0) {
            panic--;
            return 2;
        }
        return 1;
    }

    public Color getColor() {
        return panic > 0 ? Color.YELLOW : new Color(80, 255, 80);
    }
}
`,
};

export const starters: Record<string, Starter> = { script, java };
