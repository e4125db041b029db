import type { Call, Frame } from "../../../engine/session/mod.ts";
import { kebab } from "../../../engine/text/mod.ts";
import type { Point } from "../picture/mod.ts";

const BUILDING = 1;

/** A tool that paints cells: the world's kind of ground, or one of its layers. */
export interface Brush {
  isFilled(cell: Point): boolean;
  /** Whether a stroke that begins here erases. One that begins on a building is meant to build on from it. */
  erasesFrom(cell: Point): boolean;
  /** The changes that fill or erase those of the cells that need it. */
  paint(cells: Point[], erases: boolean): Call[];
}

/** The brush that a tool is, on a frame with a scene; nothing for a tool that is no brush. */
export function brushFor(tool: string, { profile, scene, width }: Frame): Brush | undefined {
  const indexOf = ([x, y]: Point): number => y * width + x;
  const { ground } = profile;
  const terrain = scene?.terrain;
  if (terrain && tool === ground) {
    const isFilled = (cell: Point): boolean => terrain.ground[indexOf(cell)] > 0;
    return {
      isFilled,
      erasesFrom: (cell) => isFilled(cell) && !(ground === "wall" && terrain.ground[indexOf(cell)] === BUILDING),
      paint: (cells, erases) =>
        cells.filter((cell) => isFilled(cell) === erases).map((
          [x, y],
        ) => ["setGround", x, y, erases ? "open" : ground]),
    };
  }
  const layer = Object.keys(profile.layers).find((name) => kebab(name) === tool);
  if (!terrain || !layer) return undefined;
  const { max } = profile.layers[layer];
  const valueAt = (cell: Point): number => terrain.layers[layer][indexOf(cell)];
  const isFilled = (cell: Point): boolean => valueAt(cell) === max;
  return {
    isFilled,
    erasesFrom: isFilled,
    paint(cells, erases): Call[] {
      const value = erases ? 0 : max;
      return cells.filter((cell) => valueAt(cell) !== value).map(([x, y]) => ["setLayer", layer, x, y, value]);
    },
  };
}

/** The cells on the way from one point to another. Each shares a side with the last, so that nothing slips through. */
export function cellsAlong(from: Point, to: Point, { width, height }: Frame): Point[] {
  let [x, y] = from.map(Math.floor);
  const [endX, endY] = to.map(Math.floor);
  const across = Math.abs(endX - x);
  const down = Math.abs(endY - y);
  const cells: Point[] = [[x, y]];
  let goneAcross = 0;
  for (let gone = 0; gone < across + down; gone++) {
    const isAcrossBehind = (goneAcross + 0.5) * down < (gone - goneAcross + 0.5) * across;
    if (isAcrossBehind) {
      x += Math.sign(endX - x);
      goneAcross++;
    } else y += Math.sign(endY - y);
    cells.push([x, y]);
  }
  return cells.filter(([x, y]) => x >= 0 && y >= 0 && x < width && y < height);
}
