// Our pictures of species. Each fills a square of 24, and those seen from the side look east.
import { oval } from "./drawing.ts";

/** `body`, `shade` and `pale` come from the agent's own colour. Any other paint is a CSS colour. */
export type Paint = string;

/** A path that is filled or, given a width, drawn as a line. */
export type Part = [paint: Paint, path: string, width?: number];

export interface Sprite {
  /** These parts make the silhouette, which gets an outline. */
  shape: Part[];
  details: Part[];
}

const DARK = "#1d2026";
const CREAM = "#fff6e6";
const PINK = "#f7a8b8";
const AMBER = "#f9b233";
const LEAF = "#3f9e4d";

/** The same oval on each side of the middle. */
function pair(apart: number, y: number, radiusX: number, radiusY = radiusX): string {
  return oval(12 - apart, y, radiusX, radiusY) + oval(12 + apart, y, radiusX, radiusY);
}

/** Eyes have whites, so that they show on a body of any colour. */
function eyes(apart: number, y: number, radius = 2): Part[] {
  return [["#fff", pair(apart, y, radius)], [DARK, pair(apart - 0.2, y + 0.15, radius * 0.6)]];
}

function eye(x: number, y: number, radius = 1.8): Part[] {
  return [["#fff", oval(x, y, radius)], [DARK, oval(x + 0.35, y, radius * 0.6)]];
}

function ant(): Sprite {
  return {
    shape: [
      ["body", "M11 14l-3.5 3.5-1 4M12.5 14v7.5M14 14l3 3.5 1.5 4M18 7q-.5-4-3.5-4.5M20 7q.5-3.5 2.5-4", 1.5],
      ["body", oval(5.8, 12.5, 5.2, 4.4) + oval(12.5, 13, 3.2, 2.8) + oval(18.8, 10.5, 4.4)],
    ],
    details: [["shade", "M4 9.3q-1.5 3.2 0 6.4M7 9q-1.5 3.5 0 7", 1], ...eye(19.8, 9.8)],
  };
}

function bird(): Sprite {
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

function vulture(): Sprite {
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

function hippo(): Sprite {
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

function wolf(): Sprite {
  return {
    shape: [["body", "M3.5.8l6 4.5h5l6-4.5 1 9 2 4.5-3 .7.8 3L12 23.2 2.7 18l.8-3-3-.7 2-4.5z"]],
    details: [
      ["pale", "M5 4l3 2.5-3.3 2zM19 4l-3 2.5 3.3 2zM12 11l5.5 8.5L12 22.7l-5.5-3.2z"],
      ["#ffe066", "M5 10.5l5 2c-1.5 2.5-5 1.5-5-2zM19 10.5l-5 2c1.5 2.5 5 1.5 5-2z"],
      [DARK, pair(4, 12.6, 0.9) + oval(12, 18, 2.3, 1.7)],
    ],
  };
}

function fox(): Sprite {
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

function cat(): Sprite {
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

function lion(): Sprite {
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

function bear(): Sprite {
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

function rabbit(): Sprite {
  return {
    shape: [["body", pair(4.4, 6.5, 3.3, 6.2) + oval(12, 16.3, 10, 7.2)]],
    details: [
      [PINK, pair(4.4, 6, 1.6, 4) + "M10.5 17.3h3L12 19z"],
      ["#fff", "M10.7 19.7h2.6v2.4h-2.6z"],
      ...eyes(4.4, 14.8, 2.3),
    ],
  };
}

function lemming(): Sprite {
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

function toad(): Sprite {
  return {
    shape: [
      ["shade", pair(8, 19.8, 3.6, 2.3)],
      ["body", pair(5.5, 6.5, 4) + oval(12, 14, 10.8, 7.6)],
    ],
    details: [["pale", oval(12, 18.5, 6, 2.8)], [DARK, "M4.5 12.5q7.5 4.5 15 0", 1.1], ...eyes(5.5, 6.5, 2.6)],
  };
}

function firefly(): Sprite {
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

function rock(): Sprite {
  return {
    shape: [["body", "M1 17l3-8.5L11 3.5l7.5 2.5L23 15l-2.5 6H5z"]],
    details: [["pale", "M5 9l6.2-4.3 6.5 2.1L13 11z"], ["shade", "M13.5 12l4.9-4.3L22 15l-2.2 5H12z"]],
  };
}

function flytrap(): Sprite {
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

function apple(): Sprite {
  return {
    shape: [
      ["#7a5230", "M12 8q0-4-2-6", 1.5],
      [LEAF, "M12.5 5c.5-3.5 4-4.5 7-4-.5 3.5-4 5-7 4z"],
      ["body", "M12 7.5C19 3.5 23 9 21.5 15 20 21 16 24 12 22c-4 2-8-1-9.5-7C1 9 5 3.5 12 7.5z"],
    ],
    details: [["pale", "M5.5 14q-.5-4 2.5-4.5", 1.6]],
  };
}

function giant(): Sprite {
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

function human(): Sprite {
  return {
    shape: [
      ["body", "M11.5 15l-2 4-3.5 2.5M12 15l3.5 2.5.5 4.5M12 9.5l-4 1.5-1.5 3M12.5 9.5l3 3.5 3-.5", 2.6],
      ["body", "M12.5 10l-.8 4.5", 4.6],
      ["body", oval(13.3, 4.2, 3.6)],
    ],
    details: [[DARK, oval(15, 3.8, 0.8)]],
  };
}

function zombie(): Sprite {
  return {
    shape: [
      ["body", "M9 15l-1.5 4L4 22M9.5 15l2.5 3v4.2M11 9.3l10-1.3.8 1.5M11 12.3l8.5 1.2.6 1.5", 2],
      ["body", "M10.5 10L9 14.5", 4.8],
      ["body", oval(12.3, 4.3, 3.7)],
    ],
    details: [["#f4ff7a", oval(14, 3.7, 1.2)], [DARK, "M13 6.3h2", 0.8]],
  };
}

function medic(): Sprite {
  const { shape, details } = human();
  return {
    shape: [...shape, ["#fff", "M15 11.5h8.5v7.5H15z"]],
    details: [...details, ["#e5322d", "M19.25 13.2v4.1M17.2 15.25h4.1", 1.6]],
  };
}

function sheep(): Sprite {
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

function fish(): Sprite {
  return {
    shape: [
      ["shade", "M8 12L1 6q1.5 6 0 12zM9.5 8q2-5.5 7-2z"],
      ["body", "M5.5 12C11 3 20 4.5 23.5 12 20 19.5 11 21 5.5 12z"],
    ],
    details: [["pale", "M14.5 8q-2 4 0 8M11 9.5q-1.2 2.5 0 5", 1.1], ...eye(18.3, 10.8)],
  };
}

function tree(): Sprite {
  return {
    shape: [["#7a5230", "M12 17v5", 3.2], ["body", "M12 .8l6.5 8h-3l5.5 6h-3l4 4.2H2l4-4.2H3l5.5-6h-3z"]],
    details: [["pale", "M11.5 4L9 7.3M10 10.5l-2.7 3", 1.1]],
  };
}

const SPRITES = new Map(Object.entries({
  ...{ ant, bear, bird, cat, firefly, fish, flytrap, fox, giant, hippo, human, lemming, lion, medic },
  ...{ rabbit, rock, sheep, toad, tree, vulture, wolf, zombie, apple, food: apple, stone: rock },
}));

/** The names that `static sprite` may give. */
export const SPRITE_NAMES: string[] = [...SPRITES.keys()].sort();

export function findSprite(name: string): Sprite | undefined {
  return SPRITES.get(name.trim().toLowerCase())?.();
}
