// People. Those from the side look east.
import { oval } from "../drawing.ts";
import { DARK, type Sprite } from "./parts.ts";

export function giant(): Sprite {
  return {
    shape: [
      ["#a9713c", "M20.5 17l.3-8", 2],
      ["#a9713c", oval(21, 6, 2.5, 4.8)],
      ["body", "M7.5 17v4.5M13.5 17v4.5M5 10.5l-2.5 5M16 10.5l4 4", 3.8],
      ["body", oval(10.5, 13, 6.6, 6)],
      ["#f3c9a0", oval(10.5, 5.5, 4.6)],
    ],
    details: [
      ["#7a4a21", "M6 6.5q4.5 2 9 0c.5 7.5-9.5 7.5-9 0z"],
      ["shade", "M5 16h11", 1.5],
      [DARK, oval(8.8, 4.6, 0.9) + oval(12.4, 4.6, 0.9)],
    ],
  };
}

export function human(): Sprite {
  return {
    shape: [
      ["body", "M11.5 15l-2 4-3.5 2.5M12 15l3.5 2.5.5 4.5M12 9.5l-4 1.5-1.5 3M12.5 9.5l3 3.5 3-.5", 2.6],
      ["body", "M12.5 10l-.8 4.5", 4.6],
      ["body", oval(13.3, 4.2, 3.6)],
    ],
    details: [[DARK, oval(15, 3.8, 0.8)]],
  };
}

export function medic(): Sprite {
  const { shape, details } = human();
  return {
    shape: [...shape, ["#fff", "M15 11.5h8.5v7.5H15z"]],
    details: [...details, ["#e5322d", "M19.25 13.2v4.1M17.2 15.25h4.1", 1.6]],
  };
}

export function zombie(): Sprite {
  return {
    shape: [
      ["body", "M9 15l-1.5 4L4 22M9.5 15l2.5 3v4.2M11 9.3l10-1.3.8 1.5M11 12.3l8.5 1.2.6 1.5", 2],
      ["body", "M10.5 10L9 14.5", 4.8],
      ["body", oval(12.3, 4.3, 3.7)],
    ],
    details: [["#f4ff7a", oval(14, 3.7, 1.2)], [DARK, "M13 6.3h2", 0.8]],
  };
}
