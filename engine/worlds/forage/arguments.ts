import { ATTACKS } from "../attack.ts";
import type { ForageGrid } from "./grid.ts";

/** Forage's own kinds of random constructor argument. */
export function argument({ random }: ForageGrid, type: string): unknown {
  switch (type) {
    case "int":
      return 1 + random.int(9);
    case "String":
      return random.pick("ABCDEFGHIJKLMNOPQRSTUVWXYZ");
    case "Color":
      return `rgb(${random.int(256)},${random.int(256)},${random.int(256)})`;
    case "Attack":
      return random.pick(ATTACKS);
    case "Direction":
      return random.direction();
  }
}
