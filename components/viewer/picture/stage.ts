import { type Camera, snap } from "./camera.ts";

/** In CSS pixels: the space around the picture, and about its greatest height unless the element is given one. */
const INSET = 16;
const TALLEST = 540;
/** A change of width that a scroll bar can cause. It leaves the height alone, or the two could chase each other. */
const SCROLL_BAR = 24;

/** Sizes a canvas, and the element around it, to a world. */
export class Stage {
  /** The room across, in device pixels, when the height was last chosen. */
  #room = 0;

  /** Tells whether there is any room. */
  layOut(canvas: HTMLCanvasElement, camera: Camera, width: number, height: number): boolean {
    const stage = canvas.parentElement!;
    const ratio = devicePixelRatio;
    const room = (stage.clientWidth - INSET) * ratio;
    if (room <= 0) return false;
    if (Math.abs(room - this.#room) > SCROLL_BAR * ratio) {
      const tallest = TALLEST * ratio / height;
      // Rounding down by nearly a pixel a cell would shrink a large world by much.
      const scale = snap(Math.min(room / width, tallest < 1 ? tallest : tallest + 0.35));
      stage.style.height = `${Math.ceil(scale * height / ratio) + INSET}px`;
      this.#room = room;
    }
    camera.fitInto(room, Math.max(1, stage.clientHeight - INSET) * ratio, width, height);
    const { cell } = camera.viewport;
    // Setting a canvas's size costs time even when it is the same.
    if (canvas.width !== camera.columns * cell) canvas.width = camera.columns * cell;
    if (canvas.height !== camera.rows * cell) canvas.height = camera.rows * cell;
    canvas.style.width = `${camera.columns * camera.cellSize}px`;
    canvas.style.imageRendering = camera.cellSize * ratio < 1 ? "auto" : "pixelated";
    return true;
  }
}
