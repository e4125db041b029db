import type { Block } from "../../core/public/mod.ts";
import type { CityGrid } from "./person.ts";

/** Buildings grow with the city up to this size, and beyond it there are just more of them. */
const FULL_SIZE = 200;
const BUILDINGS_AT_FULL_SIZE = 80;
const SMALLEST_BUILT_UP = 20;

/** Raises rectangles. The grid builds over the streets that they cut off, so that an outbreak can always finish. */
export function landscape(grid: CityGrid): void {
  const { width, height, random } = grid;
  const scale = Math.min(width, height, FULL_SIZE);
  const shortestSide = Math.max(1, Math.floor(scale / 50));
  const spread = Math.max(1, Math.floor(scale / 6));
  const usual = scale < SMALLEST_BUILT_UP ? 0 : Math.round(BUILDINGS_AT_FULL_SIZE * width * height / (scale * scale));
  const drawBuilding = (): Block => ({
    x: random.int(width),
    y: random.int(height),
    width: shortestSide + random.int(spread),
    height: shortestSide + random.int(spread),
  });
  grid.build(Array.from({ length: grid.options.buildings ?? usual }, drawBuilding));
}
