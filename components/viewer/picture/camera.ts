/** The largest that zooming makes a cell, in CSS pixels. */
const LARGEST_CELL = 64;

export function clamp(value: number, min: number, max: number): number {
  return Math.max(min, Math.min(value, max));
}

/** Cells are a whole number of device pixels wide, so that they are even and sharp, or else smaller than one. */
export function snap(scale: number): number {
  return Math.floor(scale) || scale;
}

/** Which cells are in view, and how large. */
export class Camera {
  zoom = 1;
  /** The point of the world that is in the middle. */
  x = 0;
  y = 0;
  /** Device pixels to a cell. */
  scale = 1;
  firstX = 0;
  firstY = 0;
  columns = 1;
  lines = 1;
  #maxZoom = 1;

  /** Fits a world into a space that is given in device pixels. */
  fitInto(spaceWidth: number, spaceHeight: number, width: number, height: number): void {
    const whole = Math.min(spaceWidth / width, spaceHeight / height);
    this.#maxZoom = LARGEST_CELL * devicePixelRatio / whole;
    const scale = this.scale = snap(whole * this.zoom);
    const columns = this.columns = clamp(spaceWidth / scale + 0.01 | 0, 1, width);
    const lines = this.lines = clamp(spaceHeight / scale + 0.01 | 0, 1, height);
    this.x = clamp(this.x, columns / 2, width - columns / 2);
    this.y = clamp(this.y, lines / 2, height - lines / 2);
    this.firstX = Math.round(this.x - columns / 2);
    this.firstY = Math.round(this.y - lines / 2);
  }

  /** Zooms in or out, and keeps a point of the world where it is. */
  zoomBy(factor: number, [x, y]: number[] = [this.x, this.y]): void {
    const old = this.zoom, pull = 1 - old / (this.zoom = clamp(old * factor, 1, this.#maxZoom));
    this.x += (x - this.x) * pull;
    this.y += (y - this.y) * pull;
  }

  /** Pans just enough to bring a cell into the middle half of the view. */
  reveal(x: number, y: number): void {
    this.x = clamp(this.x, x - this.columns / 4, x + 1 + this.columns / 4);
    this.y = clamp(this.y, y - this.lines / 4, y + 1 + this.lines / 4);
  }
}
