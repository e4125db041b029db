export { icon } from "./art/drawing.ts";
export { drawFigure, spriteOf } from "./art/figure.ts";
export { SPRITE_NAMES } from "./art/sprites/mod.ts";
export { type Camera, clamp, type Point } from "./camera.ts";
export { Palette, TEAM_COLORS } from "./palette.ts";
export { Picture } from "./picture.ts";
export type { PictureSettings } from "./settings.ts";
export { pictureStyles } from "./styles.ts";
