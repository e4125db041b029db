import { cellAt, type Grid, xOf, yOf } from "../../../engine/core/grid.ts";
import type { Frame, Scene } from "../../../engine/session/protocol.ts";
import { Camera, snap } from "./camera.ts";
import { Palette } from "./palette.ts";
import { paintDots, paintGround, paintHeat } from "./raster.ts";

/** In CSS pixels: the space around the picture, and about its greatest height unless the element is given one. */
const INSET = 16, TALLEST = 540;
/** A change of width that a scroll bar can cause. It leaves the height alone, or the two could chase each other. */
const SCROLL_BAR = 24;

/** The x and y of a frame's cell. */
export function locate(frame: Frame, cell: number): [number, number] {
  return [xOf(frame as unknown as Grid, cell), yOf(frame as unknown as Grid, cell)];
}

export function cellOf(frame: Frame, x: number, y: number): number {
  return cellAt(frame as unknown as Grid, x, y);
}

/** Draws frames on a canvas. */
export class Picture {
  readonly camera = new Camera();
  readonly palette = new Palette();
  /** The cell that the keyboard or the last click has chosen. */
  spot?: [number, number];
  /** Whether to mark that cell. */
  showsSpot = false;
  #image?: ImageData;
  #buffer?: OffscreenCanvas;
  #stageWidth = 0;
  #followed?: number;

  /** Forgets all about the last world. */
  startOver(): void {
    this.camera.zoom = 1;
    this.spot = undefined;
    this.#stageWidth = 0;
  }

  /** Sizes the canvas to its stage, and tells whether it has any room. */
  layOut(canvas: HTMLCanvasElement, frame: Frame): boolean {
    const { camera } = this, { width, height } = frame, stage = canvas.parentElement!, ratio = devicePixelRatio;
    const room = (stage.clientWidth - INSET) * ratio, followed = frame.subject?.trail.at(-1);
    if (room <= 0) return false;
    if (Math.abs(room - this.#stageWidth) > SCROLL_BAR * ratio) {
      // Rounding down by nearly a pixel a cell would shrink a large world by much.
      const tall = TALLEST * ratio / height, scale = snap(Math.min(room / width, tall < 1 ? tall : tall + 0.35));
      stage.style.height = Math.ceil(scale * height / ratio) + INSET + "px";
      this.#stageWidth = room;
    }
    if (followed && followed !== this.#followed) camera.reveal(...locate(frame, followed));
    this.#followed = followed;
    camera.fitInto(room, Math.max(1, stage.clientHeight - INSET) * ratio, width, height);
    const { scale, columns, lines } = camera, across = columns * Math.ceil(scale), down = lines * Math.ceil(scale);
    if (canvas.width !== across || canvas.height !== down) Object.assign(canvas, { width: across, height: down });
    canvas.style.width = columns * scale / ratio + "px";
    canvas.style.imageRendering = scale < 1 ? "auto" : "pixelated";
    return true;
  }

  paint(canvas: HTMLCanvasElement, frame: Frame, scene: Scene, hasGround: boolean): void {
    const { palette, camera: { firstX, firstY, lines } } = this, size = Math.ceil(this.camera.scale);
    const context = canvas.getContext("2d")!, stride = frame.width + 1, first = cellOf(frame, 0, firstY);
    if (this.#image?.width !== stride || this.#image.height !== lines) {
      this.#image = new ImageData(stride, lines);
      this.#buffer = new OffscreenCanvas(stride, lines);
    }
    const pixels = new Int32Array(this.#image.data.buffer);
    if (hasGround) paintGround(pixels, first, scene, palette);
    else pixels.fill(palette.terrain[0]);
    if (scene.heat) paintHeat(pixels, first, scene.heat, frame.standings, palette);
    paintDots(pixels, first, scene, palette);

    // From here on, the origin is the middle of the world's first cell.
    context.setTransform(1, 0, 0, 1, (0.5 - firstX) * size, (0.5 - firstY) * size);
    if (size < 2) context.putImageData(this.#image, -firstX, 0);
    else {
      this.#buffer!.getContext("2d")!.putImageData(this.#image, 0, 0);
      context.imageSmoothingEnabled = false;
      context.drawImage(this.#buffer!, -size / 2, (firstY - 0.5) * size, stride * size, lines * size);
    }
    this.#paintGlyphs(context, frame, scene, size);
    this.#paintMarks(context, frame, size);
  }

  #paintGlyphs(
    context: CanvasRenderingContext2D,
    frame: Frame,
    { cells, inks, colors, glyphs }: Scene,
    size: number,
  ): void {
    const { firstX, firstY, columns, lines } = this.camera;
    let ink = -1;
    context.font = `700 ${size * (size < 20 ? 1 : 0.82)}px ui-monospace,monospace`;
    context.textAlign = "center";
    glyphs.forEach((glyph, slot) => {
      const [x, y] = locate(frame, cells[slot]);
      if (x < firstX || y < firstY || x >= firstX + columns || y >= firstY + lines) return;
      if (inks[slot] !== ink) context.fillStyle = this.palette.inkOf(colors[ink = inks[slot]]).css;
      context.fillText(glyph.slice(0, 24), x * size, (y + 0.3) * size, size);
    });
  }

  /** The inspected agent's trail, line of sight and ring, and the chosen cell. */
  #paintMarks(context: CanvasRenderingContext2D, frame: Frame, size: number): void {
    const pixel = devicePixelRatio * size / this.camera.scale, radius = Math.max(size * 0.85, 6 * pixel);
    const { trail = [], horizon, alive } = frame.subject ?? {};
    const stroke = (from: number, to: number, opacity: number, thickness: number): void => {
      const [x, y] = locate(frame, from), [toX, toY] = locate(frame, to);
      context.globalAlpha = opacity;
      context.lineWidth = thickness;
      context.stroke(new Path2D(`M${x * size} ${y * size}L${toX * size} ${toY * size}`));
    };
    context.strokeStyle = this.palette.accent;
    trail.forEach((cell, i) => {
      const before = trail[i - 1] ?? cell, [x, y] = locate(frame, cell), [lastX, lastY] = locate(frame, before);
      // A leap is a move across the edge of a torus.
      if (Math.hypot(x - lastX, y - lastY) <= 2) stroke(before, cell, (i + 1) / trail.length, 2 * pixel);
      if (i < trail.length - 1) return;
      if (alive && horizon) stroke(cell, horizon, 0.35, Math.max(size, 3 * pixel));
      context.globalAlpha = alive ? 1 : 0.5;
      context.lineWidth = 2 * pixel;
      context.beginPath();
      context.arc(x * size, y * size, radius, 0, 7);
      context.stroke();
    });
    context.globalAlpha = 1;
    context.lineWidth = 2 * pixel;
    if (this.spot && this.showsSpot) {
      const half = radius * 0.65;
      context.strokeRect(this.spot[0] * size - half, this.spot[1] * size - half, 2 * half, 2 * half);
    }
  }
}
