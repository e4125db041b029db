// Animals from the side. They look east.
import { oval } from "../drawing.ts";
import { AMBER, CREAM, eye, PINK, type Sprite } from "./parts.ts";

export function ant(): Sprite {
  return {
    shape: [
      ["body", "M11 14l-3.5 3.5-1 4M12.5 14v7.5M14 14l3 3.5 1.5 4M18 7q-.5-4-3.5-4.5M20 7q.5-3.5 2.5-4", 1.5],
      ["body", oval(5.8, 12.5, 5.2, 4.4) + oval(12.5, 13, 3.2, 2.8) + oval(18.8, 10.5, 4.4)],
    ],
    details: [["shade", "M4 9.3q-1.5 3.2 0 6.4M7 9q-1.5 3.5 0 7", 1], ...eye(19.8, 9.8)],
  };
}

export function bird(): Sprite {
  return {
    shape: [
      [AMBER, "M19 6.5l5 2.3-5 2.2z"],
      [AMBER, "M10 19v3.5h1.5M14 19v3.5h1.5", 1.3],
      ["body", "M.5 7.5l9 2.5C9 1 20 .5 20.5 8.5 22 17 16 20 12 20 6 20 2 15 .5 7.5z"],
    ],
    details: [
      ["pale", "M20.5 12c-.5 6-5.5 8-9.5 7.8 4-2 4-7.3 9.5-7.8z"],
      ["shade", "M4.5 11.5l8.5.3c1.5 5.5-6.5 7-8.5-.3z"],
      ...eye(16.2, 7.4, 2),
    ],
  };
}

export function fish(): Sprite {
  return {
    shape: [
      ["shade", "M8 12L1 6q1.5 6 0 12zM9.5 8q2-5.5 7-2z"],
      ["body", "M5.5 12C11 3 20 4.5 23.5 12 20 19.5 11 21 5.5 12z"],
    ],
    details: [["pale", "M14.5 8q-2 4 0 8M11 9.5q-1.2 2.5 0 5", 1.1], ...eye(18.3, 10.8)],
  };
}

export function lemming(): Sprite {
  return {
    shape: [
      [PINK, oval(7, 20.3, 2.3, 1.3) + oval(15.5, 20.3, 2.3, 1.3) + oval(22.3, 14, 1.4)],
      ["body", "M1 15C1 3.5 17 2 22.5 14c-2 7-21.5 9-21.5 1z" + oval(13.5, 6, 3)],
    ],
    details: [
      [PINK, oval(13.5, 5.8, 1.5)],
      ["pale", "M5 19c4-3.5 11-4 16-3.2-3 3.7-11 5-16 3.2z"],
      ...eye(17, 11.6),
    ],
  };
}

export function sheep(): Sprite {
  const fleece = oval(5, 11, 4) + oval(9.5, 8, 4.2) + oval(14, 9, 4) + oval(6.5, 15, 3.8) + oval(12.5, 14.5, 4.6);
  return {
    shape: [
      ["#4a4038", "M7 17v4.5M13.5 17v4.5", 2],
      ["body", fleece],
      ["#4a4038", oval(19.3, 11, 3.8, 4.4) + oval(15.5, 9, 2.2, 1.2)],
    ],
    details: [["body", oval(18.8, 6.8, 2.8, 1.9)], ...eye(20.2, 10.6, 1.4)],
  };
}

export function vulture(): Sprite {
  return {
    shape: [
      [AMBER, "M9 19v3.5h2M13 19v3.5h2", 1.3],
      ["body", "M.8 21C1 11 4 4.5 9.5 4.5c4 0 7 4.5 7 8.5 0 6.5-7 8.5-15.7 8z"],
      ["#f08f8f", "M14 11q3.5 0 3.5-5", 3],
      [AMBER, "M20 3.5c4 0 4.5 4 3 6.5-.5-2-1.5-2.5-3.5-2.5z"],
      ["#f08f8f", oval(18, 5, 3.3)],
    ],
    details: [
      ["shade", "M3.5 18.5q3-3 4-8M7.5 18q2.5-2.5 3-6", 1.1],
      [CREAM, oval(13, 9.3, 2) + oval(14, 11.8, 2.2) + oval(16, 13, 1.8)],
      ...eye(18.4, 4.5, 1.5),
    ],
  };
}
