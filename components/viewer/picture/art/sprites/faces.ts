// Animals that look at the viewer.
import { oval } from "../drawing.ts";
import { CREAM, DARK, eyes, pair, PINK, type Sprite } from "./parts.ts";

export function bear(): Sprite {
  return {
    shape: [["body", pair(7.5, 5, 3.8) + oval(12, 13.3, 10.3, 9.4)]],
    details: [
      ["shade", pair(7.8, 4.8, 1.8)],
      ["#e8c9a0", oval(12, 17, 5, 4.2)],
      [DARK, oval(12, 15.4, 2.2, 1.6)],
      [DARK, "M12 16v2.5M10 19q2 .6 2-.5 0 1.1 2 .5", 0.8],
      ...eyes(4.3, 10.8, 1.8),
    ],
  };
}

export function cat(): Sprite {
  return {
    shape: [["body", "M2.5 13L3 1.5l7 5h4l7-5 .5 11.5z" + oval(12, 14, 10.3, 8.3)]],
    details: [
      [PINK, "M4.6 4.8l3.2 2.4-3.3 2zM19.4 4.8l-3.2 2.4 3.3 2zM10.3 15.8h3.4L12 17.8z"],
      ["#eaff9e", pair(4.3, 12.8, 2.4)],
      [DARK, pair(4.3, 12.8, 0.9, 2)],
      ["pale", "M7.5 17H2.8M8 18.7l-3.3 1.1M16.5 17h4.7M16 18.7l3.3 1.1", 0.9],
    ],
  };
}

export function firefly(): Sprite {
  return {
    shape: [
      ["#55503f", "M11 4Q10 1 7.5 1M13 4q1-3 3.5-3", 1],
      ["body", oval(12, 16.5, 6.3, 6.8)],
      ["#d9ecf5", "M12 8C6 6 0 10 1 14.5 5 17 10 13 12 8zM12 8c6-2 12 2 11 6.5C19 17 14 13 12 8z"],
      ["#55503f", oval(12, 6.3, 3.8, 3.4) + oval(12, 10.5, 2.6, 3)],
    ],
    details: [["pale", oval(12, 18.3, 3)], ...eyes(1.8, 5.8, 1.3)],
  };
}

export function fox(): Sprite {
  return {
    shape: [["body", "M2.5 1l7 5h5l7-5 .3 8.5 1.7 4.5Q19 19 12 23 5 19 .5 14l1.7-4.5z"]],
    details: [
      [DARK, "M4 4l3.5 2.7L4 8.8zM20 4l-3.5 2.7L20 8.8z"],
      [CREAM, "M1.2 14Q10 12.5 12 21q2-8.5 10.8-7Q18.5 18.8 12 22.5 5.5 18.8 1.2 14z"],
      [DARK, oval(12, 21, 2, 1.6)],
      ...eyes(4.2, 12, 1.8),
    ],
  };
}

export function hippo(): Sprite {
  return {
    shape: [["body", pair(6.8, 3.8, 2.6) + oval(12, 10, 8, 7) + oval(12, 16.5, 10.8, 6.3)]],
    details: [
      [PINK, pair(7, 3.6, 1.2)],
      ["pale", oval(12, 16.8, 9.8, 5.2)],
      [DARK, pair(4, 14.6, 1.1, 1.4)],
      ["#fff", "M7 19h2.4v3.5h-2.4zM14.6 19h2.4v3.5h-2.4z"],
      [DARK, "M6 18.5q6 1.8 12 0", 0.9],
      ...eyes(3.4, 8.2),
    ],
  };
}

export function lion(): Sprite {
  const tufts = Array.from({ length: 10 }, (_, tuft) => {
    const angle = tuft * Math.PI / 5;
    return oval(12 + 8.2 * Math.sin(angle), 12 + 8.2 * Math.cos(angle), 3.4);
  });
  return {
    shape: [["body", tufts.join("") + oval(12, 12, 9)]],
    details: [
      ["#ffdf9e", pair(5, 6.8, 2) + oval(12, 12.6, 7)],
      [CREAM, pair(1.8, 16, 2.5, 2.2)],
      [DARK, pair(3, 11, 1.2, 1.4) + "M9.8 13.5h4.4L12 16z"],
    ],
  };
}

export function rabbit(): Sprite {
  return {
    shape: [["body", pair(4.4, 6.5, 3.3, 6.2) + oval(12, 16.3, 10, 7.2)]],
    details: [
      [PINK, pair(4.4, 6, 1.6, 4) + "M10.5 17.3h3L12 19z"],
      ["#fff", "M10.7 19.7h2.6v2.4h-2.6z"],
      ...eyes(4.4, 14.8, 2.3),
    ],
  };
}

export function toad(): Sprite {
  return {
    shape: [
      ["shade", pair(8, 19.8, 3.6, 2.3)],
      ["body", pair(5.5, 6.5, 4) + oval(12, 14, 10.8, 7.6)],
    ],
    details: [["pale", oval(12, 18.5, 6, 2.8)], [DARK, "M4.5 12.5q7.5 4.5 15 0", 1.1], ...eyes(5.5, 6.5, 2.6)],
  };
}

export function wolf(): Sprite {
  return {
    shape: [["body", "M3.5.8l6 4.5h5l6-4.5 1 9 2 4.5-3 .7.8 3L12 23.2 2.7 18l.8-3-3-.7 2-4.5z"]],
    details: [
      ["pale", "M5 4l3 2.5-3.3 2zM19 4l-3 2.5 3.3 2zM12 11l5.5 8.5L12 22.7l-5.5-3.2z"],
      ["#ffe066", "M5 10.5l5 2c-1.5 2.5-5 1.5-5-2zM19 10.5l-5 2c1.5 2.5 5 1.5 5-2z"],
      [DARK, pair(4, 12.6, 0.9) + oval(12, 18, 2.3, 1.7)],
    ],
  };
}
