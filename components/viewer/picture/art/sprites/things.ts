// Plants and stones.
import { oval } from "../drawing.ts";
import { LEAF, type Sprite } from "./parts.ts";

export function apple(): Sprite {
  return {
    shape: [
      ["#7a5230", "M12 8q0-4-2-6", 1.5],
      [LEAF, "M12.5 5c.5-3.5 4-4.5 7-4-.5 3.5-4 5-7 4z"],
      ["body", "M12 7.5C19 3.5 23 9 21.5 15 20 21 16 24 12 22c-4 2-8-1-9.5-7C1 9 5 3.5 12 7.5z"],
    ],
    details: [["pale", "M5.5 14q-.5-4 2.5-4.5", 1.6]],
  };
}

export function flytrap(): Sprite {
  return {
    shape: [
      [LEAF, "M9 14q-1 5 2 8.5", 2],
      [LEAF, "M11 23c-3-4.5-7-4.5-9.5-3.5 2 4 6 4 9.5 3.5zM11 23c3-4 7-4 10-2.5-2.5 3-6.5 3-10 2.5z"],
      ["#fff", "M10 9l3-2.5 1.3 2 1.5-3.3 1.7 2 1-3.5 2 2 .5-3zM10 9l3.5 3 1-2 2 3 1.3-2 1.7 3 1.5-2 .5 3z"],
      ["body", "M9.5 9.2L21 3C15-2 3 1 3 9.5S15 20 21.5 14.8z"],
    ],
    details: [["pale", oval(7.5, 6, 1.4) + oval(12, 3.8, 1.1) + oval(6.5, 11.5, 1.1) + oval(11, 14.3, 1.3)]],
  };
}

export function rock(): Sprite {
  return {
    shape: [["body", "M1 17l3-8.5L11 3.5l7.5 2.5L23 15l-2.5 6H5z"]],
    details: [["pale", "M5 9l6.2-4.3 6.5 2.1L13 11z"], ["shade", "M13.5 12l4.9-4.3L22 15l-2.2 5H12z"]],
  };
}

export function tree(): Sprite {
  return {
    shape: [["#7a5230", "M12 17v5", 3.2], ["body", "M12 .8l6.5 8h-3l5.5 6h-3l4 4.2H2l4-4.2H3l5.5-6h-3z"]],
    details: [["pale", "M11.5 4L9 7.3M10 10.5l-2.7 3", 1.1]],
  };
}
